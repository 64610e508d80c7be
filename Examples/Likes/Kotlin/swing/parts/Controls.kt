package dev.runnel.likes.swing

import java.awt.Color
import java.awt.Cursor
import java.awt.Font
import java.awt.RenderingHints
import javax.swing.JButton
import javax.swing.JComponent
import javax.swing.JLabel
import javax.swing.border.EmptyBorder

val ACCENT = resources.color("action")
val DANGER = resources.color("danger")
val RULE = resources.color("rule")

fun label(text: String): JLabel = JLabel().apply {
    drawPlainText()
    font = Font(Font.SANS_SERIF, Font.PLAIN, 13)
    this.text = text
}

fun heading(text: String, size: Float = 13f): JLabel = label(text).apply { font = font.deriveFont(Font.BOLD, size) }

fun note(text: String, color: Color = resources.color("note")): JLabel = label(text).apply { foreground = color }

fun button(title: String, color: Color = ACCENT, onClick: JButton.() -> Unit): JButton = JButton().apply {
    drawPlainText()
    text = title
    font = Font(Font.SANS_SERIF, Font.PLAIN, 13)
    foreground = color
    border = EmptyBorder(4, 6, 4, 6)
    isContentAreaFilled = false
    cursor = Cursor.getPredefinedCursor(Cursor.HAND_CURSOR)
    addActionListener { onClick() }
}

/** A button that stands for its whole row. */
fun link(title: String, onClick: JButton.() -> Unit): JButton = button(title, Color.BLACK, onClick).apply {
    horizontalAlignment = JButton.LEADING
    border = EmptyBorder(4, 0, 4, 0)
}

/** Swing would render a name that starts with `<html>`, and smooths text only if the desktop asks it to. */
private fun JComponent.drawPlainText() {
    putClientProperty("html.disable", true)
    putClientProperty(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON)
}
