package dev.runnel.likes.android

import androidx.compose.material3.AlertDialog
import androidx.compose.material3.OutlinedTextField
import androidx.compose.material3.Text
import androidx.compose.material3.TextButton
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.ui.res.stringResource
import androidx.lifecycle.compose.collectAsStateWithLifecycle
import dev.runnel.likes.Rename
import dev.runnel.likes.RenameStore
import kotlinx.coroutines.Dispatchers

@Composable
fun RenameDialog(store: RenameStore, onDismiss: () -> Unit) {
    // A text field must get each edit back before the keyboard sends the next, or it drops characters.
    val state by store.state.collectAsStateWithLifecycle(context = Dispatchers.Main.immediate)

    AlertDialog(
        onDismissRequest = onDismiss,
        confirmButton = {
            TextButton(onClick = { store.send(Rename.Action.SaveTapped) }, enabled = state.canSave) {
                Text(stringResource(R.string.save))
            }
        },
        dismissButton = {
            TextButton(onClick = { store.send(Rename.Action.CancelTapped) }) { Text(stringResource(R.string.cancel)) }
        },
        title = { Text(stringResource(R.string.rename)) },
        text = {
            OutlinedTextField(
                value = state.text,
                onValueChange = { store.send(Rename.Action.Typed(it)) },
                label = { Text(stringResource(R.string.name)) },
                singleLine = true,
            )
        },
    )
}
