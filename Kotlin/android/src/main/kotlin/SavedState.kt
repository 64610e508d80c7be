package dev.runnel.android

import android.os.Bundle
import android.util.Log
import androidx.lifecycle.SavedStateHandle
import dev.runnel.BridgeException
import dev.runnel.Restorable

private const val SNAPSHOT = "snapshot"

/** All of a process's saved state crosses to the system in a buffer of 1 MB, and more than that crashes the app. */
private const val SIZE_LIMIT = 256 * 1024

/**
 * Opens a store that comes back as it was if Android ends the process.
 *
 * @param key Tells apart the stores of one view model.
 * @param onProblem Hears why a state wasn't saved. The store then begins afresh in the next process.
 * @param open Opens the store with the snapshot that it is given, which is `null` at first.
 */
public fun <T : Restorable> SavedStateHandle.restore(
    key: String = "dev.runnel.store",
    onProblem: (String) -> Unit = { Log.w("Runnel", it) },
    open: (snapshot: ByteArray?) -> T,
): T {
    val store = open(get<Bundle>(key)?.getByteArray(SNAPSHOT))
    setSavedStateProvider(key) {
        val bundle = Bundle()
        try {
            val snapshot = store.snapshot()
            if (snapshot.size <= SIZE_LIMIT) {
                bundle.putByteArray(SNAPSHOT, snapshot)
            } else {
                onProblem("The state wasn't saved: it has ${snapshot.size} bytes, and the limit is $SIZE_LIMIT.")
            }
        } catch (error: BridgeException) {
            onProblem(error.message.orEmpty())
        }
        bundle
    }
    return store
}
