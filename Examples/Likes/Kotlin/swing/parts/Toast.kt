package dev.runnel.likes.swing

import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.Job
import kotlinx.coroutines.delay
import kotlinx.coroutines.launch
import java.awt.BorderLayout
import javax.swing.JPanel
import javax.swing.border.EmptyBorder
import kotlin.time.Duration.Companion.seconds

/** A message that goes away by itself. */
class Toast(private val scope: CoroutineScope) : JPanel(BorderLayout()) {
    private val message = note("", resources.color("toastText")).apply { name = "toast" }
    private var hiding: Job? = null

    init {
        background = resources.color("toast")
        border = EmptyBorder(12, 14, 12, 14)
        isVisible = false
        add(message)
    }

    fun display(text: String) {
        message.text = text
        isVisible = true
        hiding?.cancel()
        hiding = scope.launch {
            delay(4.seconds)
            isVisible = false
        }
    }
}
