package dev.runnel.tests.android

import dev.runnel.android.BackgroundWatcher
import dev.runnel.fixture.BridgeFixtureServices
import dev.runnel.fixture.Note
import dev.runnel.fixture.NoteStore
import dev.runnel.testing.runStoreTest
import dev.runnel.tests.TestLibrary
import dev.runnel.tests.expect
import dev.runnel.tests.letSwiftRun
import dev.runnel.tests.test

private fun withNote(body: suspend (BackgroundWatcher, type: (String) -> Unit, saves: suspend () -> List<String>) -> Unit) =
    runStoreTest(LIBRARY) {
        val library = TestLibrary()
        NoteStore.open("", BridgeFixtureServices(library)).use { note ->
            body(BackgroundWatcher(), { note.send(Note.Action.Type(it)) }) {
                letSwiftRun()
                generateSequence { library.events.tryReceive().getOrNull() }.toList()
            }
        }
    }

fun backgroundTests() {
    test("a write begins when the last activity stops, but not when one rotates or another is started") {
        withNote { watcher, type, saves ->
            watcher.didStart()
            type("a")
            watcher.didStop(comesBack = true)
            repeat(2) { watcher.didStart() }
            watcher.didStop(comesBack = false)
            expect(saves(), emptyList())
            watcher.didStop(comesBack = false)
            expect(saves(), listOf("saved a"))
        }
    }

    test("a write doesn't wait out its pause until an activity has started") {
        withNote { watcher, type, saves ->
            type("a")
            expect(saves(), listOf("saved a"))
            watcher.didStart()
            type("b")
            expect(saves(), emptyList())
        }
    }
}
