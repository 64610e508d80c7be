package dev.runnel.likes.swing

import dev.runnel.AlertState
import dev.runnel.LocalizedText
import dev.runnel.swing.SwingThread
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.awaitCancellation
import kotlinx.coroutines.coroutineScope
import kotlinx.coroutines.flow.Flow
import kotlinx.coroutines.flow.collectLatest
import kotlinx.coroutines.flow.distinctUntilChanged
import kotlinx.coroutines.launch
import java.awt.Color
import java.awt.Component
import java.awt.event.WindowAdapter
import java.awt.event.WindowEvent
import javax.swing.JButton
import javax.swing.JComponent
import javax.swing.JDialog
import javax.swing.JOptionPane
import javax.swing.KeyStroke
import javax.swing.border.EmptyBorder
import javax.swing.border.LineBorder

/** Shows a dialog for each value that isn't `null`, until the next value comes or the scope ends. */
fun <T : Any> CoroutineScope.present(values: Flow<T?>, makeDialog: CoroutineScope.(T) -> JDialog) {
    launch {
        values.distinctUntilChanged().collectLatest { value ->
            if (value != null) coroutineScope { showUntilCancelled(makeDialog(value)) }
        }
    }
}

private suspend fun showUntilCancelled(dialog: JDialog) {
    // Showing a modal dialog doesn't return until it closes, so it gets an event of its own.
    SwingThread.post { if (dialog.isDisplayable) dialog.isVisible = true }
    try {
        awaitCancellation()
    } finally {
        dialog.dispose()
    }
}

/** A modal dialog that never closes itself: Escape and its close box call [onClose], and the state decides. */
fun dialog(owner: Component, title: String, content: JComponent, buttons: List<JButton>, onClose: () -> Unit): JDialog {
    val dialog = JDialog(JOptionPane.getFrameForComponent(owner), title, true)
    dialog.contentPane = column(content, bar(note(""), *buttons.toTypedArray())).apply { border = LineBorder(Color.GRAY) }
    dialog.defaultCloseOperation = JDialog.DO_NOTHING_ON_CLOSE
    dialog.addWindowListener(
        object : WindowAdapter() {
            override fun windowClosing(event: WindowEvent) = onClose()
        },
    )
    dialog.rootPane.registerKeyboardAction({ onClose() }, KeyStroke.getKeyStroke("ESCAPE"), JComponent.WHEN_IN_FOCUSED_WINDOW)
    dialog.isResizable = false
    dialog.pack()
    dialog.setLocationRelativeTo(dialog.owner)
    return dialog
}

/** Asks an alert's question. [answer] gets the chosen button's action, or `null`. */
fun <A> alertDialog(owner: Component, alert: AlertState<A>, answer: (A?) -> Unit): JDialog {
    val buttons = alert.buttons.ifEmpty { listOf(AlertState.Button(LocalizedText.Entry("ok"))) }.map { choice ->
        button(say(choice.label), if (choice.role == AlertState.Role.DESTRUCTIVE) DANGER else ACCENT) { answer(choice.action) }
    }
    val text = column(heading(say(alert.title)), note(alert.message?.let(::say).orEmpty()))
    text.border = EmptyBorder(12, 0, 12, 24)
    return dialog(owner, say("appName"), row(text), buttons) { answer(null) }
}
