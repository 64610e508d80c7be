package dev.runnel.likes.swing

import dev.runnel.AlertState
import dev.runnel.LocalizedText
import dev.runnel.LocalizedText.Argument
import dev.runnel.likes.Catalog
import dev.runnel.likes.CatalogStore
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.flow.MutableStateFlow

fun CoroutineScope.catalogScreen(store: CatalogStore): Screen {
    val list = scrolling(
        rows(store.state, { it.items.orEmpty() }) { item ->
            val delete = button(say("delete"), DANGER) { store.send(Catalog.Action.RequestRemoval(item)) }
            row(label(say("item", Argument.Integer(item))), delete).apply { name = "item $item" }
        },
    )
    // The catalog asks through an output and keeps no alert, so the view holds the question.
    val question = MutableStateFlow<AlertState<Catalog.Action>?>(null)
    observe(store.outputs) { output ->
        when (output) {
            is Catalog.Output.ConfirmRemoval -> question.value = removalAlert(output.value)
        }
    }
    present(question) { alert ->
        alertDialog(list, alert) { action ->
            question.value = null
            action?.let(store::send)
        }
    }
    return Screen(say("catalog"), refreshable(list) { store.send(Catalog.Action.Reload) })
}

private fun removalAlert(item: Long) = AlertState<Catalog.Action>(
    LocalizedText.Entry("deleteItemQuestion", arguments = listOf(Argument.Integer(item))),
    buttons = listOf(
        AlertState.Button(LocalizedText.Entry("delete"), AlertState.Role.DESTRUCTIVE, Catalog.Action.Remove(item)),
        AlertState.Button(LocalizedText.Entry("cancel"), AlertState.Role.CANCEL),
    ),
)
