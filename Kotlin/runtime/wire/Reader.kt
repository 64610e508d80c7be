package dev.runnel.wire

import dev.runnel.BridgeException
import dev.runnel.TooDeepException

/** In place of a length, it says that Swift left out the body of an event. */
private const val TOO_DEEP = 0xFFFF_FFFFL

/** Reads a message from Swift, and throws [BridgeException] if it makes no sense. It is for generated code. */
public class Reader internal constructor(private val bytes: ByteArray, private var end: Int) {
    private var position = 0
    private var depth = 0
    private var isCutOff = false

    /** Reads a whole value. */
    public fun <T> read(codec: Codec<T>): T {
        val start = position
        val value = nested { codec.read(this) }
        if (position == start) byte()
        return value
    }

    /** Reads a change, and returns what it makes of [old]. Parts that it leaves alone are shared. */
    public fun <T> patch(codec: Codec<T>, old: T): T = nested { codec.patch(this, old) }

    /** Reads the number of an enum's case, or any other count or index. */
    public fun tag(): Int {
        val value = varint()
        if (value !in 0..Int.MAX_VALUE) refuse("A number is too large")
        return value.toInt()
    }

    /** Calls [patchField] with the number, from 1, of each field that has changed. */
    public inline fun fields(patchField: (Int) -> Unit) {
        while (true) patchField(tag().takeIf { it != 0 } ?: return)
    }

    /** Reads whether an enum's change keeps its case. If so, its fields follow, and if not, a whole value. */
    public fun isSameCase(): Boolean = read(Codecs.boolean)

    /** Throws, for bytes that make no sense. */
    public fun refuse(problem: String = "A case is unknown"): Nothing =
        throw BridgeException("$problem, at byte $position of a message from Swift.")

    /** Reads the number of things that follow, each of which takes at least a byte. */
    internal fun count(): Int = tag().also { if (it > end - position) refuse("A count is larger than the message") }

    internal fun byte(): Int = littleEndian(take(1), 1).toInt()

    internal fun fixed(width: Int): Long = littleEndian(take(width), width)

    internal fun countedBytes(): ByteArray = bytes.copyOfRange(take(count()), position)

    internal fun varint(): Long {
        var value = 0L
        var shift = 0
        while (true) {
            val byte = byte()
            if (shift == 63 && byte > 1) refuse("A number is too large")
            value = value or ((byte and 0x7F).toLong() shl shift)
            if (byte < 0x80) return value
            shift += 7
        }
    }

    /** Reads an event's length, and reads no further than that until [leaveEvent] is given the result. */
    internal fun enterEvent(): Int {
        val length = fixed(4)
        val outerEnd = end
        if (length == TOO_DEEP) {
            isCutOff = true
            end = position
        } else {
            if (length > end - position) refuse("An event is larger than the message")
            end = position + length.toInt()
        }
        return outerEnd
    }

    /** Steps over what is left of an event. */
    internal fun leaveEvent(outerEnd: Int) {
        position = end
        end = outerEnd
        depth = 0
        isCutOff = false
    }

    internal fun finish() {
        if (position != end) refuse("The message goes on too long")
    }

    /** Steps over some bytes, and returns where they begin. */
    private fun take(count: Int): Int {
        if (count > end - position) {
            if (isCutOff) throw TooDeepException(DEPTH_LIMIT) else refuse("The message ends too soon")
        }
        position += count
        return position - count
    }

    private fun littleEndian(start: Int, width: Int): Long {
        var value = 0L
        for (index in 0 until width) value = value or ((bytes[start + index].toLong() and 0xFF) shl 8 * index)
        return value
    }

    private inline fun <T> nested(body: () -> T): T {
        if (depth == DEPTH_LIMIT) throw TooDeepException(DEPTH_LIMIT)
        depth++
        return body().also { depth-- }
    }
}
