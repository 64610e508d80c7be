package dev.runnel.likes.swing

import dev.runnel.likes.Account
import dev.runnel.likes.BlockHistory
import dev.runnel.likes.Catalog
import dev.runnel.likes.ItemReport
import dev.runnel.likes.LikesRoot
import dev.runnel.likes.LikesRootStore
import dev.runnel.likes.UserSearch
import javax.swing.JButton
import javax.swing.JPopupMenu

/** Opens the screens that no row leads to. */
fun menuButton(store: LikesRootStore): JButton {
    val menu = JPopupMenu()
    fun item(title: String, route: () -> LikesRoot.Route) {
        menu.add(title).addActionListener { store.send(LikesRoot.Action.Open(route())) }
    }
    item(say("search")) { LikesRoot.Route.Search(UserSearch.create()) }
    item(say("blockHistory")) { LikesRoot.Route.BlockHistory(BlockHistory.create()) }
    item(say("itemReport")) { LikesRoot.Route.ItemReport(ItemReport.create()) }
    item(say("catalog")) { LikesRoot.Route.Catalog(Catalog.create()) }
    item(say("account")) { LikesRoot.Route.Account(Account.create()) }
    item(say("settings")) { LikesRoot.Route.Settings }
    return button(say("goTo")) { menu.show(this, width - menu.preferredSize.width, height) }.apply { componentPopupMenu = menu }
}
