package dev.runnel

import dev.runnel.wire.Codec
import dev.runnel.wire.Codecs
import dev.runnel.wire.Reader
import kotlinx.coroutines.CompletableDeferred

/** The wait for an action's answer. It outlasts a caller that is cancelled, since Swift's work does. */
internal class Ask<V>(
    private val bridge: Bridge,
    private val value: Codec<V>,
    private val errors: Codec<SwiftError>,
    private val exception: (SwiftError) -> Exception,
) {
    private enum class Outcome { VALUE, ERROR, UNANSWERED }

    private val wait = ++bridge.lastWait
    private val result = CompletableDeferred<Result<V>>()

    /** Makes the request that has the wait's number in it, and returns the answer. */
    suspend fun await(begin: (wait: Int) -> Unit): V {
        bridge.asks[wait] = this
        runCatching { begin(wait) }.onFailure { bridge.asks.remove(wait) }.getOrThrow()
        return result.await().getOrThrow()
    }

    fun read(reader: Reader) {
        val answer = when (Outcome.entries.getOrNull(reader.tag())) {
            Outcome.VALUE -> Result.success(reader.read(value))
            Outcome.ERROR -> Result.failure(exception(reader.read(errors)))
            Outcome.UNANSWERED -> Result.failure(UnansweredException(reader.read(Codecs.string)))
            null -> reader.refuse()
        }
        reader.finish()
        end(answer)
    }

    private fun end(answer: Result<V>) {
        bridge.asks.remove(wait)
        bridge.later { result.complete(answer) }
    }

    fun fail(error: Exception) = end(Result.failure(error))
}
