package dev.runnel.android

import dev.runnel.BridgeException
import dev.runnel.Restorable
import dev.runnel.Store
import dev.runnel.connection
import java.io.IOException
import java.util.Collections
import java.util.WeakHashMap

/** All of a process's saved state crosses to the system in a buffer of 1 MB, and more than that crashes the app. */
internal const val SAVED_STATE_BUDGET = 256 * 1024

/**
 * What Android keeps for a store: its snapshot, the name of the file that has it, or neither.
 *
 * @property formerFile The file of the save before this one, which is no longer needed once Android has this.
 */
internal class SavedStore(val snapshot: ByteArray? = null, val file: String? = null, val formerFile: String? = null)

/** Shares the budget among the stores of a process, and sends what doesn't fit to [files]. It belongs to the UI thread. */
internal class SavedStores(private val files: SnapshotFiles) {
    private val slots = Collections.newSetFromMap(WeakHashMap<Slot<*>, Boolean>())
    private var hasSwept = false

    /** The slots whose stores can still be saved. A stopped store's file stays, since Android may yet restore its activity. */
    private val running get() = slots.filter { (it.store as? Store<*, *, *>)?.hasStopped?.value != true }

    /**
     * Opens a store from what was saved for it.
     *
     * @param onErase Called when the store's saved state has been erased, so that the caller forgets [saved] too.
     */
    fun <T : Restorable> open(
        saved: SavedStore,
        onProblem: (String) -> Unit,
        onErase: () -> Unit = {},
        open: (ByteArray?) -> T,
    ): Slot<T> {
        saved.formerFile?.takeIf { name -> running.none { it.file == name } }?.let(files::delete)
        val snapshot = try {
            saved.snapshot ?: saved.file?.let(files::read)
        } catch (error: IOException) {
            onProblem("The state wasn't restored, because its file can't be read: ${error.message}")
            null
        }
        // One saved state can be restored twice, and the two stores mustn't write one file.
        val file = saved.file.takeIf { name -> snapshot != null && saved.snapshot == null && running.none { it.file == name } }
        val slot = Slot(open(snapshot), file, saved.snapshot?.size ?: 0, onProblem)
        slots += slot
        (slot.store as? Store<*, *, *>)?.connection?.handle?.root?.erasers?.add {
            slot.erase()
            onErase()
        }
        if (!hasSwept) sweep()
        return slot
    }

    /** Removes the files that are too old or too many. */
    fun sweep() {
        hasSwept = true
        files.sweep(inUse = running.mapNotNullTo(HashSet()) { it.file })
    }

    /** One store's place. It holds the share of the budget that its last snapshot took, until its store stops. */
    inner class Slot<T : Restorable>(val store: T, var file: String?, var share: Int, private val onProblem: (String) -> Unit) {
        private var lastSavedToFile = file != null
        private var isErased = false

        /** Removes the store's file, and saves nothing from now on. */
        fun erase() {
            isErased = true
            share = 0
            file?.let(files::delete)
            file = null
        }

        /** Takes a snapshot, and returns what Android should keep. */
        fun save(): SavedStore {
            share = 0
            if (isErased) return SavedStore()
            try {
                val snapshot = store.snapshot()
                return if (snapshot.size <= SAVED_STATE_BUDGET - running.sumOf { it.share }) keep(snapshot) else write(snapshot)
            } catch (error: BridgeException) {
                onProblem(error.message.orEmpty())
            } catch (error: IOException) {
                onProblem("The state wasn't saved. It doesn't fit in Android's saved state, and its file failed: $error")
            }
            return SavedStore()
        }

        private fun keep(snapshot: ByteArray): SavedStore {
            // The file stays for one more save. If the process ends before Android has this one, the last one is restored.
            if (!lastSavedToFile) {
                file?.let(files::delete)
                file = null
            }
            lastSavedToFile = false
            share = snapshot.size
            return SavedStore(snapshot, formerFile = file)
        }

        private fun write(snapshot: ByteArray): SavedStore {
            val isFirst = file == null
            file = files.write(file, snapshot)
            lastSavedToFile = true
            if (isFirst) sweep()
            return SavedStore(file = file)
        }
    }
}
