package dev.runnel

import dev.runnel.wire.Codec
import kotlinx.coroutines.flow.Flow
import kotlinx.coroutines.flow.filter
import kotlinx.coroutines.flow.first
import kotlinx.coroutines.flow.flow
import kotlinx.coroutines.flow.merge
import kotlinx.coroutines.withContext

/** The bodies of functions that generated interfaces give to every store, whether it is native or a fake. */
public object StoreSupport {
    /** The store that [find] gives, and each one that takes its place, until [parent] stops. */
    public fun <T : Store<*, *, *>?> childFlow(parent: Store<*, *, *>, find: () -> T): Flow<T> = flow {
        val bridge = parent.connection?.handle?.bridge
        var last: Sighting<T>? = null
        do {
            val isElsewhere = bridge != null && !bridge.isFree
            val now = if (isElsewhere) withContext(bridge.dispatcher) { Sighting(parent, find) } else Sighting(parent, find)
            now.found.onSuccess { child ->
                // A stopped parent makes up a new store for a fixed child each time.
                val isNews = last.let { it == null || (child !== it.found.getOrNull() && (child == null || !now.isLast)) }
                last = now
                if (isNews) emit(child)
            }.onFailure { Runnel.reportFault("A child's store can't be given to Kotlin. ${it.message}") }
        } while (now.awaitChange())
    }

    /**
     * Sends an action that has an `Answer` in Swift, and returns the answer's value or throws the [exception] for its error.
     *
     * @throws UnansweredException If the feature drops the answer, or stops without giving it.
     */
    @Suppress("UNCHECKED_CAST")
    public suspend fun <A, V> ask(
        store: Store<*, A, *>,
        action: A,
        value: Codec<V>,
        errors: Codec<SwiftError>,
        exception: (SwiftError) -> Exception,
    ): V {
        val connection = store.connection as Connection<*, A, *>?
        if (connection != null) return connection.ask(action) { Ask(it, value, errors, exception) }
        val fake = store as? FakeStore<*, A, *> ?: throw BridgeException("Only a store from Swift or a FakeStore can be asked.")
        if (fake.hasStopped.value) throw UnansweredException("The store had stopped before it was asked.")
        fake.send(action)
        return fake.onAsk(action) as V
    }

    /**
     * Saves the root of [store] at once, and says whether it is in its file.
     *
     * The result is `false` for a fake, a stopped store, or a root that wasn't opened with `savedIn`.
     */
    public suspend fun saveNow(store: Store<*, *, *>): Boolean = store.connection?.saveNow() ?: false

    /**
     * Ends the saving of the root of [store], and removes its file, the copies that were kept, and its Android saved state.
     *
     * The store runs on. A fake has nothing to remove.
     *
     * @throws BridgeException If the store has stopped, if its root isn't saved, or if something can't be removed.
     */
    public suspend fun eraseSavedState(store: Store<*, *, *>) {
        store.connection?.eraseSavedState()
    }
}

/** What one look for a child found. */
private class Sighting<T : Store<*, *, *>?>(private val parent: Store<*, *, *>, find: () -> T) {
    private val state = parent.state.value
    val isLast = parent.hasStopped.value
    val found: Result<T> = runCatching(find).onFailure { if (it !is BridgeException) throw it }
    private val running = found.getOrNull()?.takeUnless { it.hasStopped.value }

    /** Waits until another look may find something else, or returns `false` if none ever will. */
    suspend fun awaitChange(): Boolean {
        if (isLast) return false
        // A Swift child stops when it is replaced, so its parent's other changes don't matter.
        val states = parent.state.takeIf { running?.connection == null }?.filter { it !== state }
        val stops = listOfNotNull(parent, running).map { store -> store.hasStopped.filter { it } }
        (stops + listOfNotNull(states)).merge().first()
        return true
    }
}
