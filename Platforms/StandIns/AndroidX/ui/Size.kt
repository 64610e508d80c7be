package androidx.compose.ui.geometry

@JvmInline
value class Size(val packedValue: Long) {
    val width: Float get() = TODO()
}
