package dev.runnel.likes.swing

import dev.runnel.likes.UserSearch
import dev.runnel.likes.UserSearchStore
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.flow.map
import java.awt.BorderLayout

fun CoroutineScope.userSearchScreen(store: UserSearchStore): Screen {
    val field = textField(say("name"), store.state, { it.text }) { store.send(UserSearch.Action.Typed(it)) }
    val list = scrolling(
        row(field).apply { add(note(field.name), BorderLayout.WEST) },
        rows(store.state, {
            it.users
        }) { user -> row(link(user.fullName) { store.send(UserSearch.Action.UserTapped(user.id)) }) },
        emptyNote(say("nobodyFound"), store.state.map { it.isEmpty }),
        pagingStatus(store.state.map { it.paging }) { store.send(UserSearch.Action.Load(it)) },
    )
    return Screen(say("search"), list)
}
