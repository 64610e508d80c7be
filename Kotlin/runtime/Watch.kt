package dev.runnel

import dev.runnel.wire.Reader

/**
 * A value outside a store's state, which Swift sends whenever it changes.
 *
 * @property idle The value once the store has stopped.
 */
internal class Watch<T>(val idle: T, private val readValue: (Reader) -> T) {
    @Volatile
    var value: T = idle
        private set

    fun read(reader: Reader) {
        value = readValue(reader)
    }
}
