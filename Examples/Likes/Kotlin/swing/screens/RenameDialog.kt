package dev.runnel.likes.swing

import dev.runnel.likes.Rename
import dev.runnel.likes.RenameStore
import kotlinx.coroutines.CoroutineScope
import java.awt.Component
import javax.swing.JDialog

fun CoroutineScope.renameDialog(owner: Component, store: RenameStore, onClose: () -> Unit): JDialog {
    val field = textField(say("name"), store.state, { it.text }) { store.send(Rename.Action.Typed(it)) }.apply { selectAll() }
    val cancel = button(say("cancel")) { store.send(Rename.Action.CancelTapped) }
    val save = button(say("save")) { store.send(Rename.Action.SaveTapped) }
    observe(store.state) { save.isEnabled = it.canSave }
    return dialog(owner, say("rename"), row(field), listOf(save, cancel), onClose).apply { rootPane.defaultButton = save }
}
