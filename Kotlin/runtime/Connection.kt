package dev.runnel

import dev.runnel.wire.Codec
import dev.runnel.wire.Codecs
import dev.runnel.wire.Reader
import dev.runnel.wire.Writer
import kotlinx.coroutines.flow.Flow
import kotlinx.coroutines.flow.MutableStateFlow
import kotlinx.coroutines.flow.StateFlow
import kotlinx.coroutines.flow.asStateFlow
import kotlinx.coroutines.suspendCancellableCoroutine
import kotlinx.coroutines.withContext
import kotlin.coroutines.resume

/**
 * How generated code describes a feature.
 *
 * @param T The feature's own store interface.
 * @param fingerprint Stands for the API of the module that it was generated from.
 */
public class FeatureType<S, A, O, T : Store<S, A, O>>(
    private val fingerprint: String,
    internal val state: Codec<S>,
    internal val action: Codec<A>,
    internal val output: Codec<O>,
    private val wrap: (Connection<S, A, O>) -> T,
) {
    /** Calls an initializer in Swift, and starts a root store with the result, or with the state in [snapshot]. */
    public fun open(
        initializer: Int,
        services: List<ServiceAdapter?>,
        snapshot: ByteArray? = null,
        arguments: (Writer) -> Unit = {},
    ): T {
        val bridge = Runnel.bridge.apply { checkThread() }
        val ids = services.map { it?.let(bridge.services::register) }
        val body = { writer: Writer ->
            writer.write(Codecs.string, fingerprint)
            writer.tag(ids.count { it != null })
            for ((index, id) in ids.withIndex().filter { it.value != null }) {
                writer.tag(index)
                writer.tag(id ?: 0)
            }
            writer.write(Codecs.boolean, snapshot != null)
            if (snapshot != null) writer.countedBytes(snapshot)
            writer.tag(initializer)
            arguments(writer)
        }
        try {
            return bridge.request(Request.OPEN, 0, body) { readStore(bridge, it) ?: it.refuse("The store is missing") }
        } catch (error: Exception) {
            ids.filterNotNull().forEach(bridge.services::release)
            throw error
        }
    }

    /** Calls an initializer in Swift, and returns the value. */
    public fun make(initializer: Int, arguments: (Writer) -> Unit = {}): S = Runnel.bridge.request(Request.MAKE, 0, {
        it.write(Codecs.string, fingerprint)
        it.tag(initializer)
        arguments(it)
    }) { it.read(state) }

    internal fun readStore(bridge: Bridge, reader: Reader): T? {
        val id = reader.tag().takeIf { it != 0 } ?: return null
        val connection = bridge.stores.getOrPut(id) { connect(bridge, id, reader.read(state)) }
        // One handle always has one feature type.
        @Suppress("UNCHECKED_CAST")
        return connection.wrapper as T
    }

    internal fun connect(bridge: Bridge, id: Int, initial: S): Connection<S, A, O> = Connection(bridge, id, this, initial).also {
        it.wrapper =
            wrap(it)
    }
}

/** The Kotlin end of one Swift store. A generated store delegates to it, and names its members by position. */
public class Connection<S, A, O> internal constructor(
    private val bridge: Bridge,
    private val id: Int,
    private val type: FeatureType<S, A, O, *>,
    /** What Swift's next change builds on. It runs ahead of [state] while deliveries wait their turn. */
    private var latest: S,
) : Store<S, A, O> {
    internal var wrapper: Store<S, A, O>? = null
    internal val dismissals = Outbox<Unit>()
    private val outbox: Outbox<O> = Outbox { bridge.onThread(::updateListening) }
    private val mutableState = MutableStateFlow(latest)
    private val stopped = MutableStateFlow(false)
    private var isOpen = true

    override val state: StateFlow<S> = mutableState.asStateFlow()
    override val outputs: Flow<O> get() = outbox.flow
    override val dismissRequests: Flow<Unit> get() = dismissals.flow
    override val hasStopped: StateFlow<Boolean> = stopped.asStateFlow()

    override fun send(action: A): Unit = send(action, wait = 0)

    override suspend fun sendAndWait(action: A) {
        if (!bridge.isOnThread) return withContext(bridge.dispatcher) { bridge.checkThread().also { sendAndWait(action) } }
        if (!isOpen) return
        val wait = ++bridge.lastWait
        try {
            suspendCancellableCoroutine<Unit> { continuation ->
                bridge.waits[wait] = { continuation.resume(Unit) }
                send(action, wait)
                continuation.invokeOnCancellation { bridge.onThread { bridge.request(Request.CANCEL_WAIT, wait) } }
            }
        } catch (error: BridgeException) {
            bridge.waits.remove(wait)
            throw error
        }
    }

    override fun close(): Unit = bridge.onThread { if (isOpen) bridge.request(Request.CLOSE, id) }

    /** The state as bytes. See [Restorable]. */
    public fun snapshot(): ByteArray {
        bridge.checkThread()
        if (!isOpen) throw BridgeException("A store that has stopped has no snapshot. Take it before closing the store.")
        return bridge.request(Request.SNAPSHOT, id, {}, Reader::countedBytes)
    }

    /** The store of a child, or `null` if it isn't there. The same child gives the same object. */
    public fun <T : Store<*, *, *>> child(member: Int, type: FeatureType<*, *, *, T>, arguments: (Writer) -> Unit = {}): T? =
        call(member, arguments) { type.readStore(bridge, it) }

    /** The store of a fixed child. Once this store has stopped, that is a stopped store with the child's last state. */
    public fun <C, T : Store<C, *, *>> fixedChild(member: Int, type: FeatureType<C, *, *, T>, pick: (S) -> C): T {
        child(member, type)?.let { return it }
        val connection = type.connect(bridge, 0, pick(latest)).apply { stop() }
        @Suppress("UNCHECKED_CAST")
        return connection.wrapper as T
    }

    /** Closes what an optional property shows, after handling [action] if there is one. */
    public fun dismiss(member: Int, action: A? = null) {
        call(member, { writer ->
            writer.write(Codecs.boolean, action != null)
            if (action != null) writer.write(type.action, action)
        }, Reader::tag)
    }

    /** Pops an entry of a stack, and those above it. */
    public fun pop(member: Int, from: RouteId) {
        call(member, { it.write(Codecs.routeId, from) }, Reader::tag)
    }

    private fun send(action: A, wait: Int) {
        bridge.checkThread()
        if (!isOpen) return
        bridge.request(Request.SEND, id) {
            it.tag(wait)
            it.write(type.action, action)
        }
    }

    private fun <T> call(member: Int, arguments: (Writer) -> Unit, readResult: (Reader) -> T): T? {
        bridge.checkThread()
        if (!isOpen) return null
        return bridge.request(Request.MEMBER, id, {
            it.tag(member)
            arguments(it)
        }, readResult)
    }

    private fun updateListening() {
        if (isOpen) bridge.request(Request.LISTEN, id) { it.write(Codecs.boolean, outbox.hasCollectors) }
    }

    internal fun readState(reader: Reader, isWhole: Boolean) {
        val new = if (isWhole) reader.read(type.state) else reader.patch(type.state, latest)
        latest = new
        bridge.later { mutableState.value = new }
    }

    internal fun readOutput(reader: Reader) {
        val output = reader.read(type.output)
        bridge.later { outbox.post(output) }
    }

    internal fun didStop() {
        isOpen = false
        bridge.later(::stop)
    }

    private fun stop() {
        isOpen = false
        stopped.value = true
        outbox.close()
        dismissals.close()
    }
}
