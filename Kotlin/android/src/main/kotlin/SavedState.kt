package dev.runnel.android

import android.os.Bundle
import android.util.Log
import androidx.lifecycle.SavedStateHandle
import dev.runnel.Restorable

private const val SNAPSHOT = "snapshot"
private const val FILE = "file"
private const val FORMER_FILE = "formerFile"

internal val savedStores by lazy { SavedStores(SnapshotFiles(StartupProvider.folder)) }

/**
 * Opens a store that comes back as it was if Android ends the process.
 *
 * Its `@Secret` and `@Unsaved` properties aren't saved. Its `eraseSavedState()` removes what was saved, and ends the saving.
 *
 * The process's stores share 256 KiB of Android's saved state. A snapshot that doesn't fit goes to a file of the app's.
 * A store's share is the size of its last snapshot, until it is closed. After the process has ended, Android also carries the
 * saved state of view models that haven't been created again, which doesn't count toward the 256 KiB until they are.
 *
 * The files are in `runnel-saved-state`, under `noBackupFilesDir`, or under the app's cache in a process other than the main one.
 * Each store has one file, which is replaced atomically on the main thread, and removed once the state has fitted twice in a row.
 * Files that no open store uses are removed after 30 days, or oldest first when they pass 64 MiB in total.
 *
 * @param key Tells apart the stores of one view model.
 * @param onProblem Hears why a state wasn't saved, or why its file wasn't read. The store then begins afresh.
 * @param open Opens the store with the snapshot that it is given, which is `null` at first.
 */
public fun <T : Restorable> SavedStateHandle.restore(
    key: String = "dev.runnel.store",
    onProblem: (String) -> Unit = { Log.w("Runnel", it) },
    open: (snapshot: ByteArray?) -> T,
): T {
    val before = get<Bundle>(key)
    val restored = SavedStore(before?.getByteArray(SNAPSHOT), before?.getString(FILE), before?.getString(FORMER_FILE))
    val slot = savedStores.open(restored, onProblem, onErase = { remove<Bundle>(key) }, open)
    setSavedStateProvider(key) {
        val saved = slot.save()
        Bundle().apply {
            putByteArray(SNAPSHOT, saved.snapshot)
            putString(FILE, saved.file)
            putString(FORMER_FILE, saved.formerFile)
        }
    }
    return slot.store
}
