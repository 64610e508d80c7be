package dev.runnel.likes.swing

import java.awt.BorderLayout
import java.awt.Color
import java.awt.Dimension
import java.awt.Rectangle
import javax.swing.Box
import javax.swing.BoxLayout
import javax.swing.JComponent
import javax.swing.JPanel
import javax.swing.JScrollPane
import javax.swing.Scrollable
import javax.swing.border.CompoundBorder
import javax.swing.border.EmptyBorder
import javax.swing.border.MatteBorder

/** One line of a list, with [trailing] at its end. */
fun row(content: JComponent, vararg trailing: JComponent): JPanel = JPanel(BorderLayout(8, 0)).apply {
    background = Color.WHITE
    border = CompoundBorder(MatteBorder(0, 0, 1, 0, RULE), EmptyBorder(8, 14, 8, 14))
    add(content)
    add(Box.createHorizontalBox().apply { trailing.forEach { add(it) } }, BorderLayout.EAST)
}

/** A shaded row, for what stands above a list. */
fun bar(content: JComponent, vararg trailing: JComponent): JPanel = row(content, *trailing).apply {
    background = resources.color("shade")
}

/** Stacks its children at full width, each as tall as it needs. */
fun column(vararg children: JComponent): JPanel = JPanel().apply {
    layout = BoxLayout(this, BoxLayout.Y_AXIS)
    background = Color.WHITE
    children.forEach { add(it) }
}

fun scrolling(vararg children: JComponent): JComponent = JScrollPane(ScrollContent(column(*children))).apply { border = null }

fun JComponent.replaceChildren(children: List<JComponent>) {
    // Children that stay are left in place, since taking one out would cost it the focus.
    components.filter { it !in children }.forEach(::remove)
    children.forEachIndexed { index, child -> if (components.getOrNull(index) !== child) add(child, index) }
    revalidate()
    repaint()
}

/** Keeps its content at the top, and as wide as the viewport so that a long name is cut short. */
private class ScrollContent(content: JComponent) :
    JPanel(BorderLayout()),
    Scrollable {
    init {
        background = Color.WHITE
        add(content, BorderLayout.NORTH)
    }

    override fun getPreferredScrollableViewportSize(): Dimension = preferredSize

    override fun getScrollableUnitIncrement(visible: Rectangle, orientation: Int, direction: Int) = 16

    override fun getScrollableBlockIncrement(visible: Rectangle, orientation: Int, direction: Int) = visible.height

    override fun getScrollableTracksViewportWidth() = true

    override fun getScrollableTracksViewportHeight() = parent.height > preferredSize.height
}
