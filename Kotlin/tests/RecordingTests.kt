package dev.runnel.tests

import dev.runnel.BridgeException
import dev.runnel.Runnel
import dev.runnel.fixture.Journal
import dev.runnel.fixture.JournalStore
import java.io.File

fun recordingTests() {
    test("a recording has the lines that a Swift host writes") {
        val file = File.createTempFile("runnel", ".jsonl").apply { deleteOnExit() }
        Runnel.record(file.path)
        val store = JournalStore.open()
        Runnel.record(null)
        store.use { it.send(Journal.Action.Write("día 1")) }
        JournalStore.open().close()

        expect(
            file.readText().replace(Regex("\"time\":\\d+"), "\"time\":0"),
            File("Tests/Fixtures/Bridge/journal.jsonl").readText(),
        )
    }

    test("a recording that can't be made says why") {
        expectThrows<BridgeException>("can't create /nowhere/r") { Runnel.record("/nowhere/r") }
    }
}
