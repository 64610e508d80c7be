package dev.runnel

import dev.runnel.wire.Codec
import dev.runnel.wire.Codecs
import dev.runnel.wire.NullableCodec
import dev.runnel.wire.Reader
import dev.runnel.wire.Writer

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
    internal val wrap: (Connection<S, A, O>) -> T,
) {
    /**
     * Calls an initializer in Swift, and starts a root store with the result.
     *
     * @param snapshot The state to begin from instead.
     * @param savedIn The file that the store begins from, and is kept in. A store that is running on it already is joined.
     * @param inheriting The store whose services and shared stores the new one has.
     * @param onProblem Hears of problems in restoring and saving. Without it, each is a fault.
     */
    public fun open(
        initializer: Int,
        services: List<ServiceAdapter?>,
        snapshot: ByteArray? = null,
        savedIn: String? = null,
        inheriting: Store<*, *, *>? = null,
        onProblem: ((SnapshotProblem) -> Unit)? = null,
        arguments: (Writer) -> Unit = {},
    ): T {
        val bridge = Runnel.bridge.apply { checkThread() }
        if (snapshot != null && savedIn != null) {
            throw BridgeException("A store can't begin from both a snapshot and the file $savedIn. Pass only one of them.")
        }
        if (savedIn != null && (savedIn.isEmpty() || '\u0000' in savedIn)) {
            throw BridgeException("A store can't be saved at a path that is empty or has a NUL in it. Pass the path of a file.")
        }
        val inherited = inheriting?.let(::runningId) ?: 0
        val listener = if (onProblem == null) 0 else (++bridge.lastWait).also { bridge.problemListeners[it] = onProblem }
        try {
            val connection = start(bridge, services) { writer ->
                writer.tag(inherited)
                writer.write(Codecs.boolean, snapshot != null)
                if (snapshot != null) writer.countedBytes(snapshot)
                writer.write(NullableCodec(Codecs.string), savedIn)
                writer.tag(listener)
                writer.tag(initializer)
                arguments(writer)
            }
            connection.handle.hasFile = savedIn != null
            // A root runs until it is closed, whoever holds it.
            connection.handle.keep(this, connection)
            return wrapper(connection)
        } catch (error: Exception) {
            bridge.problemListeners.remove(listener)
            throw error
        }
    }

    /** Calls an initializer in Swift, and returns the value. */
    public fun make(initializer: Int, arguments: (Writer) -> Unit = {}): S = Runnel.bridge.request(Request.MAKE, 0, {
        it.write(Codecs.string, fingerprint)
        it.tag(initializer)
        arguments(it)
    }) { it.read(state) }

    private fun runningId(store: Store<*, *, *>): Int = store.connection?.handle?.takeIf { it.isOpen }?.id
        ?: throw BridgeException("A store can't inherit from a fake, or from one that has stopped. Pass a store that is running.")

    private fun start(bridge: Bridge, services: List<ServiceAdapter?>, rest: (Writer) -> Unit): Connection<*, *, *> {
        val ids = services.map { it?.let(bridge.services::register) }
        val body = { writer: Writer ->
            writer.write(Codecs.string, fingerprint)
            writer.tag(ids.count { it != null })
            for ((index, id) in ids.withIndex().filter { it.value != null }) {
                writer.tag(index)
                writer.tag(id ?: 0)
            }
            rest(writer)
        }
        try {
            return bridge.request(Request.OPEN, 0, body) { readConnection(bridge, null, it) ?: it.refuse("The store is missing") }
        } catch (error: Exception) {
            ids.filterNotNull().forEach(bridge.services::release)
            throw error
        }
    }

    internal fun readChild(parent: Handle<*, *, *>, reader: Reader): T? =
        readConnection(parent.bridge, parent.rootId, reader)?.let(::wrapper)

    /** A store that has stopped, and that Swift knows nothing of. */
    internal fun stoppedChild(parent: Handle<*, *, *>, state: S): T =
        wrapper(Handle(parent.bridge, 0, parent.rootId, this, state).apply { isOpen = false }.connect().apply { didStop() })

    /** With no [rootId], the store is a root. */
    private fun readConnection(bridge: Bridge, rootId: Int?, reader: Reader): Connection<*, *, *>? {
        val id = reader.tag().takeIf { it != 0 } ?: return null
        try {
            return bridge.stores.getOrPut(id) { Handle(bridge, id, rootId ?: id, this, reader.read(state)) }.connect()
        } catch (error: Exception) {
            bridge.later { bridge.tell(Request.CLOSE, id) }
            throw error
        }
    }

    // One handle always has one feature type.
    @Suppress("UNCHECKED_CAST")
    private fun wrapper(connection: Connection<*, *, *>): T = connection.wrapper as T
}
