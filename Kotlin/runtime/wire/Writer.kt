package dev.runnel.wire

import dev.runnel.BridgeException

/** Values nest no deeper than this, since reading and writing recurse. */
internal const val DEPTH_LIMIT = 256

/** Builds a message for Swift. It is for generated code. `Kotlin/PROTOCOL.md` has the format. */
public class Writer internal constructor() {
    internal var bytes: ByteArray = ByteArray(1024)
    internal var size: Int = 0
        private set
    private var depth = 0

    /** Writes a whole value. */
    public fun <T> write(codec: Codec<T>, value: T) {
        if (depth == DEPTH_LIMIT) throw BridgeException("A value is nested more than $DEPTH_LIMIT levels deep.")
        val start = size
        depth++
        codec.write(this, value)
        depth--
        // Every value takes a byte, so that a count can be checked against what is left of a message.
        if (size == start) byte(0)
    }

    /** Writes the number of an enum's case, or any other count or index. */
    public fun tag(number: Int): Unit = varint(number.toLong())

    internal fun byte(value: Int) {
        reserve(1)
        bytes[size++] = value.toByte()
    }

    internal fun varint(value: Long) {
        var rest = value
        while (rest and 0x7F.inv() != 0L) {
            byte(rest.toInt() or 0x80)
            rest = rest ushr 7
        }
        byte(rest.toInt())
    }

    internal fun fixed(value: Long, width: Int) {
        for (index in 0 until width) byte((value ushr 8 * index).toInt())
    }

    internal fun countedBytes(content: ByteArray) {
        tag(content.size)
        reserve(content.size)
        content.copyInto(bytes, size)
        size += content.size
    }

    internal fun reset() {
        size = 0
        depth = 0
        // One large message shouldn't hold its memory for good.
        if (bytes.size > 1 shl 20) bytes = ByteArray(1024)
    }

    private fun reserve(more: Int) {
        if (size + more > bytes.size) bytes = bytes.copyOf(maxOf(bytes.size * 2, size + more))
    }
}
