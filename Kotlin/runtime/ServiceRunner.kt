package dev.runnel

import dev.runnel.wire.Codec
import dev.runnel.wire.Codecs
import dev.runnel.wire.Reader
import dev.runnel.wire.Writer
import kotlinx.coroutines.CancellationException
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.CoroutineStart
import kotlinx.coroutines.Job
import kotlinx.coroutines.SupervisorJob
import kotlinx.coroutines.flow.Flow
import kotlinx.coroutines.flow.emitAll
import kotlinx.coroutines.flow.flow
import kotlinx.coroutines.launch

/** How generated code connects a Kotlin object to a Swift service protocol. */
public fun interface ServiceAdapter {
    /** Reads the arguments of the method that has this number, and returns the call without making it. */
    public fun prepare(method: Int, reader: Reader): ServiceCall<*>
}

/** A call to a service, which gives Swift any number of values. */
public class ServiceCall<T> private constructor(
    private val codec: Codec<T>,
    private val values: Flow<T>,
    private val immediate: (() -> T)? = null,
) {
    internal suspend fun collect(send: ((Writer) -> Unit) -> Unit) = values.collect { value -> send { it.write(codec, value) } }

    /** Makes a call that Swift is blocked on, and writes its value. */
    internal fun answer(writer: Writer) = writer.write(codec, checkNotNull(immediate) { "The method suspends." }())

    public companion object {
        /** A call to a function. Use [Codecs.unit] if it returns nothing. */
        public fun <T> value(codec: Codec<T>, call: suspend () -> T): ServiceCall<T> = ServiceCall(codec, flow { emit(call()) })

        /** A call to a function or property that Swift is blocked on. */
        public fun <T> immediate(codec: Codec<T>, call: () -> T): ServiceCall<T> = ServiceCall(codec, flow { emit(call()) }, call)

        /** A call to a function or property that gives a flow. */
        public fun <T> stream(codec: Codec<T>, call: () -> Flow<T>): ServiceCall<T> = ServiceCall(codec, flow { emitAll(call()) })
    }
}

private enum class Answer { VALUE, END, CANCELLED, EXCEPTION, ERROR }

/** Runs Swift's calls to Kotlin services, on the UI thread: as coroutines, or at once if Swift is blocked on them. */
internal class ServiceRunner(private val bridge: Bridge) {
    private val adapters = HashMap<Int, ServiceAdapter>()
    private val jobs = HashMap<Int, Job>()
    private val scope by lazy { CoroutineScope(SupervisorJob() + bridge.dispatcher) }
    private var lastId = 0

    val count: Int get() = adapters.size + jobs.size

    fun register(adapter: ServiceAdapter): Int {
        if (lastId == 0) Upcalls.connect(this)
        return (++lastId).also { adapters[it] = adapter }
    }

    fun release(id: Int) {
        adapters.remove(id)
    }

    fun cancel(number: Int) {
        jobs.remove(number)?.cancel()
    }

    fun readCall(number: Int, reader: Reader) {
        val (call, takesErrors) = prepare(reader)
        val job = scope.launch(start = CoroutineStart.LAZY) { run(number, call, takesErrors) }
        jobs[number] = job
        bridge.later(job::start)
    }

    /** Makes a call that Swift is blocked on, and returns the reply. Whatever the service throws is in the reply. */
    fun answerNow(request: ByteArray): ByteArray {
        // The bridge's own writer holds the request that Swift is working on.
        val writer = Writer()
        fun reply(answer: Answer, body: (Writer) -> Unit) {
            writer.reset()
            writer.tag(answer.ordinal)
            body(writer)
        }
        runCatching {
            val reader = Reader(request, request.size)
            val (call) = prepare(reader)
            reader.finish()
            reply(Answer.VALUE, call::answer)
        }.onFailure { fail(it, ::reply) }
        return writer.bytes.copyOf(writer.size)
    }

    /** Reads a call, and whether its caller can be given an error. */
    private fun prepare(reader: Reader): Pair<ServiceCall<*>, Boolean> {
        val adapter = adapters[reader.tag()] ?: reader.refuse("A service is unknown")
        val method = reader.tag()
        val takesErrors = reader.read(Codecs.boolean)
        return adapter.prepare(method, reader) to takesErrors
    }

    private suspend fun run(number: Int, call: ServiceCall<*>, takesErrors: Boolean) {
        fun reply(answer: Answer, body: (Writer) -> Unit) = bridge.request(Request.ANSWER, number) {
            it.tag(answer.ordinal)
            body(it)
        }
        // Whatever the app's code throws must end the call, or Swift would wait for ever.
        val failure = runCatching { call.collect { reply(Answer.VALUE, it) } }.exceptionOrNull()
        jobs.remove(number)
        if (failure != null && failure !is CancellationException && !takesErrors) {
            Runnel.reportFault("A service threw $failure, where Swift's protocol allows no error.")
        }
        if (failure == null) reply(Answer.END) {} else fail(failure, ::reply)
    }

    private fun fail(failure: Throwable, reply: (Answer, (Writer) -> Unit) -> Unit) {
        fun describe(exception: Throwable) = reply(Answer.EXCEPTION) {
            it.write(Codecs.string, exception.javaClass.name)
            it.write(Codecs.string, exception.message.orEmpty())
        }
        when (failure) {
            is CancellationException -> reply(Answer.CANCELLED) {}
            is SwiftErrorException -> runCatching { reply(Answer.ERROR, failure::write) }.onFailure(::describe)
            else -> describe(failure)
        }
    }
}
