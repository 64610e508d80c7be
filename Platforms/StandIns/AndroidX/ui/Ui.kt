package androidx.compose.ui

interface Modifier {
    companion object : Modifier
}

interface Alignment {
    interface Horizontal

    interface Vertical

    companion object {
        val Start: Horizontal get() = TODO()
        val Top: Vertical get() = TODO()
        val CenterHorizontally: Horizontal get() = TODO()
        val CenterVertically: Vertical get() = TODO()
    }
}
