package androidx.lifecycle

import androidx.savedstate.SavedStateRegistry
import kotlinx.coroutines.CoroutineScope

abstract class Lifecycle {
    enum class State { DESTROYED, INITIALIZED, CREATED, STARTED, RESUMED }
}

interface LifecycleOwner {
    val lifecycle: Lifecycle
}

suspend fun Lifecycle.repeatOnLifecycle(state: Lifecycle.State, block: suspend CoroutineScope.() -> Unit) {}

abstract class ViewModel(vararg closeables: AutoCloseable)

class SavedStateHandle {
    operator fun <T> get(key: String): T? = TODO()

    fun <T> remove(key: String): T? = TODO()

    fun setSavedStateProvider(key: String, provider: SavedStateRegistry.SavedStateProvider) {}
}
