package dev.runnel.tests.resources

import java.io.DataInputStream
import java.nio.ByteBuffer
import java.nio.ByteOrder

/** Reads the `resources.arsc` that aapt2 builds, as laid out in Android's `ResourceTypes.h`. */
class ResourceTable(bytes: ByteArray) {
    private val data = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN)
    private var strings = emptyList<String>()

    /** By id and language. A value is a string, a number, or a list of keys and such values. */
    private val values = HashMap<Pair<Int, String>, Any>()

    init {
        for (chunk in children(0)) {
            when (short(chunk)) {
                STRING_POOL -> strings = pool(chunk)
                PACKAGE -> children(chunk).filter { short(it) == TYPE }.forEach { readType(it, int(chunk + 8)) }
            }
        }
    }

    fun value(id: Int, language: String): Any = values[id to language] ?: values.getValue(id to "")

    /** The items of an array or a plurals. */
    fun items(id: Int, language: String) = (value(id, language) as List<*>).map { it as Pair<*, *> }

    private fun byte(at: Int) = data.get(at).toInt() and 0xFF

    private fun short(at: Int) = data.getShort(at).toInt() and 0xFFFF

    private fun int(at: Int) = data.getInt(at)

    private fun children(chunk: Int) =
        generateSequence(chunk + short(chunk + 2)) { it + int(it + 4) }.takeWhile { it < chunk + int(chunk + 4) }

    private fun pool(chunk: Int) = List(int(chunk + 8)) { index ->
        var at = chunk + int(chunk + 20) + int(chunk + short(chunk + 2) + 4 * index)
        fun length() = byte(at++).let { if (it < 0x80) it else ((it and 0x7F) shl 8) or byte(at++) }
        length()
        val size = length()
        // aapt2 writes Java's modified UTF-8.
        val counted = ByteBuffer.allocate(size + 2).putShort(size.toShort()).put(data.array(), at, size)
        DataInputStream(counted.array().inputStream()).readUTF()
    }

    private fun readType(chunk: Int, packageId: Int) {
        val isNight = byte(chunk + 49) and 0x30 == 0x20
        val language = if (isNight) "night" else String(data.array(), chunk + 28, 2).trim('\u0000')
        for (index in 0 until int(chunk + 12)) {
            val offset = int(chunk + short(chunk + 2) + 4 * index).takeIf { it != -1 } ?: continue
            val entry = chunk + int(chunk + 16) + offset
            val body = entry + short(entry)
            val isBag = short(entry + 2) and 1 == 1
            values[(packageId shl 24) + (byte(chunk + 8) shl 16) + index to language] =
                if (isBag) List(int(entry + 12)) { short(body + 12 * it) to scalar(body + 12 * it + 4) } else scalar(body)
        }
    }

    private fun scalar(at: Int): Any = if (byte(at + 3) == STRING_VALUE) strings[int(at + 4)] else int(at + 4)
}

private const val STRING_POOL = 0x0001
private const val PACKAGE = 0x0200
private const val TYPE = 0x0201
private const val STRING_VALUE = 3
