package dev.runnel.tests

import dev.runnel.fixture.Bookcase
import dev.runnel.fixture.BookcaseStore
import dev.runnel.fixture.BridgeFixtureServices
import dev.runnel.fixture.FakeBookcaseStore
import dev.runnel.fixture.Note
import dev.runnel.fixture.NoteStore
import kotlinx.coroutines.flow.first

fun runningTests() {
    test("isRunning changes in the same reply as the state, each time") {
        NoteStore.open("", BridgeFixtureServices(TestLibrary())).use { note ->
            val (loading, saving) = note.isRunning("load") to note.isRunning("save")
            check(loading === note.isRunning("load"))
            val heard = listen(loading)
            expect(heard.receive(), false)
            repeat(3) {
                note.send(Note.Action.Load)
                expect(loading.value to saving.value, true to false)
                expect(heard.receive(), true)
                note.send(Note.Action.CancelLoading)
                expect(loading.value, false)
                expect(heard.receive(), false)
            }
        }
    }

    test("isRunning sees an effect that began earlier, and hears it end by itself") {
        val library = SlowLibrary()
        BookcaseStore.open(BridgeFixtureServices(library)).use { store ->
            store.send(Bookcase.Action.Save("Emma"))
            expect(store.isRunning("save").value, true)
            library.permits.send(Unit)
            store.isRunning("save").first { !it }
            expect(library.saved, listOf("Emma"))
        }
    }

    test("isRunning becomes false when the store stops") {
        val store = BookcaseStore.open(BridgeFixtureServices(TestLibrary()))
        store.send(Bookcase.Action.LookUp(9))
        val heard = listen(store.isRunning("lookUp"))
        expect(heard.receive(), true)
        store.close()
        expect(heard.receive(), false)
        expect(store.isRunning("other").value, false)
    }

    test("a fake's effects run when a test says so, until it is closed") {
        val fake = FakeBookcaseStore(Bookcase(null, emptyList(), "", 0))
        fake.isRunning("save").value = true
        expect(fake.isRunning("save").value, true)
        fake.close()
        expect(fake.isRunning("save").value, false)
    }
}
