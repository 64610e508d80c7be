package dev.runnel

import dev.runnel.wire.Codecs
import dev.runnel.wire.Reader
import dev.runnel.wire.Writer
import kotlinx.coroutines.CoroutineDispatcher
import kotlin.concurrent.thread
import kotlin.coroutines.CoroutineContext

internal enum class Request {
    HELLO,
    DRAIN,
    OPEN,
    MAKE,
    SEND,
    CANCEL_WAIT,
    MEMBER,
    CLOSE,
    LISTEN,
    ANSWER,
    RESYNC,
    COUNT,
    SNAPSHOT,
    RECORD,
}

private enum class Event {
    END,
    STATE,
    CHANGE,
    OUTPUT,
    DISMISS_REQUEST,
    STOPPED,
    WAIT_ENDED,
    CALL,
    CANCEL_CALL,
    RELEASE_SERVICE,
    FAULT,
}

private const val PROTOCOL_VERSION = 1

/**
 * Makes requests of Swift, and hands out the events that come with each reply. `docs/kotlin-protocol.md` has the messages.
 *
 * A reply is read to its end before any of the app's code runs. What that code sends waits its turn, as in Swift.
 */
internal class Bridge(private val uiThread: UiThread) {
    val stores = HashMap<Int, Connection<*, *, *>>()
    val waits = HashMap<Int, () -> Unit>()
    val services = ServiceRunner(this)
    var lastWait = 0

    /** The size of the latest reply. */
    var replySize = 0
        private set

    /** Lets tests damage a message on its way. It returns the new size. */
    var tamper: ((isReply: Boolean, bytes: ByteArray, size: Int) -> Int)? = null

    val dispatcher = object : CoroutineDispatcher() {
        override fun dispatch(context: CoroutineContext, block: Runnable) = uiThread.post(block)
    }

    private val thread = Thread.currentThread()
    private val writer = Writer()
    private val deliveries = ArrayDeque<() -> Unit>()
    private var isDelivering = false

    val isOnThread: Boolean get() = Thread.currentThread() === thread

    fun connect() {
        request(Request.HELLO, PROTOCOL_VERSION)
        thread(isDaemon = true, name = "runnel-main-queue") {
            while (Native.awaitWork()) uiThread.post { request(Request.DRAIN, 0) }
            Runnel.reportFault("Swift's main queue can't be watched on this platform, so effects won't run.")
        }
    }

    fun onThread(task: () -> Unit) = if (isOnThread) task() else uiThread.post(task)

    fun checkThread() {
        if (isOnThread) return
        val advice = if (uiThread.isCurrent) {
            "The toolkit has replaced its UI thread, which Swift can't follow."
        } else {
            "Call it there, or use sendAndWait."
        }
        throw BridgeException("A store was used on ${Thread.currentThread().name}, but belongs to ${thread.name}. $advice")
    }

    fun request(request: Request, id: Int, body: (Writer) -> Unit = {}) = request(request, id, body) {}

    fun <T> request(request: Request, id: Int, body: (Writer) -> Unit, readResult: (Reader) -> T): T {
        checkThread()
        writer.reset()
        writer.tag(request.ordinal)
        writer.tag(id)
        body(writer)
        writer.seal()
        try {
            val reader = exchange(request)
            return when (reader.tag()) {
                0 -> readResult(reader).also { reader.finish() }
                2 -> throw VersionMismatchException(reader.read(Codecs.string))
                else -> throw BridgeException("Swift refused a message. " + reader.read(Codecs.string))
            }
        } finally {
            deliver()
        }
    }

    /** Queues something that runs the app's code. */
    fun later(delivery: () -> Unit) {
        deliveries.add(delivery)
    }

    /** Returns a reader that stands after the reply's events. */
    private fun exchange(request: Request): Reader {
        replySize = Native.exchange(writer.bytes, tamper?.invoke(false, writer.bytes, writer.size) ?: writer.size)
        if (replySize > writer.bytes.size) {
            writer.bytes = ByteArray(replySize)
            replySize = Native.collect(writer.bytes)
        }
        if (replySize < 0) throw BridgeException("The Swift library was loaded on another thread. Let Runnel.start load it.")
        try {
            return Reader(writer.bytes, tamper?.invoke(true, writer.bytes, replySize) ?: replySize).also(::readEvents)
        } catch (error: BridgeException) {
            // Later changes would build on the ones that were lost.
            if (request != Request.RESYNC) request(Request.RESYNC, 0)
            throw error
        }
    }

    private fun readEvents(reader: Reader) = reader.fields { number ->
        val id = reader.tag()
        fun store() = stores[id] ?: reader.refuse("A store is unknown")
        when (Event.entries.getOrNull(number)) {
            Event.STATE -> store().readState(reader, isWhole = true)
            Event.CHANGE -> store().readState(reader, isWhole = false)
            Event.OUTPUT -> store().readOutput(reader)
            Event.DISMISS_REQUEST -> later { stores[id]?.dismissals?.post(Unit) }
            Event.STOPPED -> stores.remove(id)?.didStop()
            Event.WAIT_ENDED -> waits.remove(id)?.let(::later)
            Event.CALL -> services.readCall(id, reader)
            Event.CANCEL_CALL -> later { services.cancel(id) }
            Event.RELEASE_SERVICE -> services.release(id)
            Event.FAULT -> reader.read(Codecs.string).let { later { Runnel.reportFault(it) } }
            Event.END, null -> reader.refuse("An event is unknown")
        }
    }

    private fun deliver() {
        if (isDelivering) return
        isDelivering = true
        while (true) {
            // A collector's own exception goes to its coroutine. This is for one from its dispatcher.
            runCatching(deliveries.removeFirstOrNull() ?: break).onFailure {
                System.err.println("Runnel: a delivery failed: $it")
            }
        }
        isDelivering = false
    }
}
