package dev.runnel.tests.android

import dev.runnel.FakeStore
import dev.runnel.Restorable
import dev.runnel.android.SAVED_STATE_BUDGET
import dev.runnel.android.SavedStore
import dev.runnel.android.SavedStores
import dev.runnel.android.SnapshotFiles
import dev.runnel.fixture.Journal
import dev.runnel.fixture.JournalStore
import dev.runnel.testing.runStoreTest
import dev.runnel.tests.expect
import dev.runnel.tests.test
import java.io.File
import java.nio.file.Files
import kotlin.random.Random
import kotlin.time.Duration.Companion.days

private const val LARGE = SAVED_STATE_BUDGET + 1

/** A store whose snapshot is whatever the test likes. */
private class Blob(var bytes: ByteArray) :
    FakeStore<Unit, Unit, Unit>(Unit),
    Restorable {
    override fun snapshot() = bytes
}

private class App(val folder: File, private val unusedLimit: Long) {
    val problems = mutableListOf<String>()
    var stores = SavedStores(SnapshotFiles(folder, unusedLimit))
    val files get() = folder.list().orEmpty().toSet()

    fun restartProcess() {
        stores = SavedStores(SnapshotFiles(folder, unusedLimit))
    }

    fun open(size: Int) = stores.open(SavedStore(), problems::add) { Blob(ByteArray(size)) }

    fun restore(saved: SavedStore) = stores.open(saved, problems::add) { Blob(it ?: ByteArray(0)) }

    fun age(saved: SavedStore, days: Int) =
        check(File(folder, saved.file!!).setLastModified(System.currentTimeMillis() - days.days.inWholeMilliseconds))
}

private fun appTest(name: String, unusedLimit: Long = Long.MAX_VALUE, body: App.() -> Unit) = test(name) {
    val parent = Files.createTempDirectory("runnel").toFile()
    try {
        App(File(parent, "states"), unusedLimit).apply(body).run { expect(problems, emptyList()) }
    } finally {
        parent.deleteRecursively()
    }
}

fun savedStateTests() {
    budgetTests()
    fileTests()
}

private fun budgetTests() {
    appTest("stores share the budget, to the byte, however often they are saved") {
        val slots = listOf(SAVED_STATE_BUDGET - 10, 11, 10, 1).map(::open)
        repeat(3) { expect(slots.map { it.save().snapshot?.size }, listOf(SAVED_STATE_BUDGET - 10, null, 10, null)) }
        expect(files.size, 2)
    }

    appTest("a restored store holds its share until it stops") {
        val restored = restore(SavedStore(ByteArray(SAVED_STATE_BUDGET)))
        val other = open(5)
        expect(other.save().snapshot, null)
        restored.store.close()
        expect(other.save().snapshot?.size, 5)
    }

    appTest("activities that save in any order stay in the budget, and lose nothing when the process ends") {
        val random = Random(1)
        val saved = MutableList(6) { SavedStore() }
        val expected = MutableList(6) { ByteArray(0) }
        repeat(10) {
            restartProcess()
            val slots = saved.map(::restore)
            for (index in slots.indices) check(slots[index].store.bytes.contentEquals(expected[index]))
            repeat(12) {
                val index = random.nextInt(slots.size)
                expected[index] = random.nextBytes(random.nextInt(300_000) shr random.nextInt(3))
                saved[index] = slots[index].apply { store.bytes = expected[index] }.save()
                check(saved.sumOf { it.snapshot?.size ?: 0 } <= SAVED_STATE_BUDGET)
            }
        }
    }

    appTest("a real store's large state comes back, and a closed one says that it has none") {
        runStoreTest(LIBRARY) {
            val line = "x".repeat(LARGE)
            val slot = stores.open(SavedStore(), problems::add) { JournalStore.open(snapshot = it) }
            slot.store.send(Journal.Action.Write(line))
            val saved = slot.save()
            expect(saved.snapshot, null)
            slot.store.close()
            expect(slot.save().file, null)
            check("before closing" in problems.removeAt(0))
            restartProcess()
            stores.open(saved, problems::add) { JournalStore.open(snapshot = it) }.store.use {
                expect(it.state.value.lines, listOf(line))
            }
        }
    }
}

private fun fileTests() {
    appTest("a store keeps one file from process to process, which goes a save after the state fits again") {
        val saved = open(LARGE).save()
        restartProcess()
        val slot = restore(saved)
        expect(slot.save().file, saved.file)
        slot.store.bytes = ByteArray(1)
        expect(slot.save().file, null)
        expect(files, setOf(saved.file))
        slot.save()
        expect(files, emptySet())
    }

    appTest("a file that the process left behind after the state fitted again goes when that state is restored") {
        val slot = open(LARGE).apply { save() }
        slot.store.bytes = ByteArray(1)
        val saved = slot.save()
        restartProcess()
        expect(restore(saved).store.bytes.size, 1)
        expect(files, emptySet())
    }

    appTest("erasing removes a store's file and its entry, and later saves are empty") {
        runStoreTest(LIBRARY) {
            var erasures = 0
            val slot = stores.open(SavedStore(), problems::add, { erasures++ }) { JournalStore.open(snapshot = it) }
            val other = open(LARGE).save()
            slot.store.use { journal ->
                journal.send(Journal.Action.Write("x".repeat(LARGE)))
                val file = slot.save().file
                expect(files, setOf(other.file, file))
                journal.eraseSavedState()
                expect(slot.save().run { listOfNotNull(snapshot, this.file) }, emptyList())
                expect(files to erasures, setOf(other.file) to 1)
            }
        }
    }

    appTest("a sweep removes old files and those dated far ahead, with no store opened") {
        val saved = listOf(31, -31, 29).map { days -> open(LARGE).save() to days }
        for ((state, days) in saved) age(state, days)
        restartProcess()
        stores.sweep()
        expect(files, setOf(saved[2].first.file))
    }

    appTest("two stores that are restored from one state don't share its file") {
        val saved = open(LARGE).save()
        restartProcess()
        val slots = List(2) { restore(saved) }
        expect(slots.map { it.store.bytes.size }, listOf(LARGE, LARGE))
        expect(slots.map { it.save().file }.toSet().size, 2)
    }

    appTest("a missing file, or a name that isn't one of ours, is reported and the store begins afresh") {
        val saved = open(LARGE).save()
        check(File(folder, saved.file!!).renameTo(File(folder, "../other")))
        for (name in listOf(saved.file, "../other")) {
            val slot = restore(SavedStore(file = name))
            expect(slot.store.bytes.size, 0)
            check("wasn't restored" in problems.removeAt(0))
            slot.store.bytes = ByteArray(LARGE)
            val file = slot.save().file
            check(file in files)
        }
    }

    appTest("a file that can't be written is reported, and the next save tries again") {
        folder.writeText("in the way")
        val slot = open(LARGE)
        expect(slot.save().file, null)
        check("wasn't saved" in problems.removeAt(0))
        folder.delete()
        expect(setOf(slot.save().file), files)
    }

    appTest("old files go when a process starts, but not the one that it restores") {
        val saved = listOf(31, 31, 29).map { days -> open(LARGE).let { Triple(it, it.save(), days) } }
        for ((_, state, days) in saved) age(state, days)
        restartProcess()
        expect(restore(saved[0].second).store.bytes.size, LARGE)
        expect(files, setOf(saved[0].second.file, saved[2].second.file))
    }

    appTest("the files of stopped stores stay up to a limit, and those of running ones always", unusedLimit = 2L * LARGE) {
        val running = open(LARGE)
        val kept = running.save().also { age(it, 40) }
        val stopped = List(4) { index -> open(LARGE).run { save().also { store.close() } }.also { age(it, 9 - index) } }
        val last = open(LARGE).save()
        expect(files, (stopped.takeLast(2) + kept + last).map { it.file }.toSet())
        expect(running.save().file, kept.file)
    }
}
