package dev.runnel.tests

import dev.runnel.BridgeException
import dev.runnel.Request
import dev.runnel.Runnel
import dev.runnel.SwiftException
import dev.runnel.UnansweredException
import dev.runnel.connection
import dev.runnel.fixture.Bookcase
import dev.runnel.fixture.BookcaseStore
import dev.runnel.fixture.BridgeFixtureServices
import dev.runnel.fixture.FakeBookcaseStore
import dev.runnel.fixture.LibraryError
import dev.runnel.fixture.LibraryErrorException
import kotlinx.coroutines.CoroutineStart
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.async
import kotlinx.coroutines.cancel
import kotlinx.coroutines.launch
import kotlinx.coroutines.withContext

fun askingTests() {
    test("asking returns an answer from update or from an effect, on any thread") {
        BookcaseStore.open(BridgeFixtureServices(TestLibrary())).use { store ->
            store.send(Bookcase.Action.Rename("Novels"))
            expect(store.summarize(), Bookcase.Summary(6))
            expect(store.lookUp(id = 1), "Walden 🌲")
            expect(withContext(Dispatchers.Default) { store.lookUp(1) }, "Walden 🌲")
        }
    }

    test("asking throws the app's own errors as their exceptions, and others as a SwiftException") {
        BookcaseStore.open(BridgeFixtureServices(TestLibrary())).use { store ->
            expect((runCatching { store.lookUp(2) }.exceptionOrNull() as LibraryErrorException).error, LibraryError.Missing(2))
            expectThrows<SwiftException>("java.io.IOException: No disk") { store.lookUp(3) }
            expectThrows<SwiftException>("CancellationError") { store.lookUp(4) }
        }
    }

    test("an answer that the state keeps comes later, and may be null") {
        BookcaseStore.open().use { store ->
            for (text in listOf("Yes", null)) {
                val answer = async(start = CoroutineStart.UNDISPATCHED) { store.prompt() }
                letSwiftRun()
                check(answer.isActive)
                store.send(Bookcase.Action.Reply(text))
                expect(answer.await(), text)
            }
        }
    }

    test("asking ends when the answer is dropped or the store stops, and leaves nothing behind") {
        letSwiftRun()
        val before = heldObjects()
        val store = BookcaseStore.open()
        expectThrows<UnansweredException>("dropped") { store.closeAndWait() }
        for ((reason, end) in listOf("dropped" to { store.send(Bookcase.Action.Forget) }, "stopped" to store::close)) {
            val asker =
                launch(start = CoroutineStart.UNDISPATCHED) { expectThrows<UnansweredException>(reason) { store.prompt() } }
            end()
            asker.join()
        }
        expectThrows<UnansweredException>("stopped") { store.summarize() }
        letSwiftRun()
        check(heldObjects().zip(before).all { (now, earlier) -> now <= earlier })
        expect(Runnel.bridge.asks.size, 0)
    }

    test("cancelling the asker leaves the work running, and one that is cancelled already sends nothing") {
        val library = TestLibrary()
        BookcaseStore.open(BridgeFixtureServices(library)).use { store ->
            launch {
                cancel()
                store.lookUp(9)
            }.join()
            expect(store.isRunning("lookUp").value, false)

            val asker = launch { store.lookUp(9) }
            expect(library.events.receive(), "waiting")
            asker.cancel()
            asker.join()
            letSwiftRun()
            check(store.isRunning("lookUp").value && library.events.tryReceive().isFailure)
        }
    }

    test("a write answers after its store is closed") {
        val library = SlowLibrary()
        val store = BookcaseStore.open(BridgeFixtureServices(library))
        val saved = async { store.save(title = "Emma") }
        library.begun.receive()
        store.close()
        library.permits.send(Unit)
        saved.await()
        expect(library.saved, listOf("Emma"))
    }

    test("an action that has an answer can be sent with no one waiting") {
        val library = TestLibrary()
        BookcaseStore.open(BridgeFixtureServices(library)).use { store ->
            store.sendAndWait(Bookcase.Action.Save("Emma"))
            expect(library.events.receive(), "saved Emma")
        }
    }

    test("asking with an action that has no answer is refused") {
        BookcaseStore.open().use { store ->
            expectThrows<BridgeException>("has no answer") {
                Runnel.bridge.request(Request.ASK, checkNotNull(store.connection).handle.id) {
                    // The wait's number, and the position of the case `failed`.
                    it.tag(1)
                    it.tag(1)
                }
            }
            expect(store.state.value.failures, 0)
        }
    }

    test("a fake records what it is asked, and gives the answers that it is told to") {
        val fake = FakeBookcaseStore(Bookcase(null, emptyList(), "", 0))
        expectThrows<UnansweredException>("onAsk") { fake.lookUp(1) }
        fake.onAsk = { "Book ${(it as Bookcase.Action.LookUp).id}" }
        expect(fake.lookUp(2), "Book 2")
        expect(fake.actions, listOf(Bookcase.Action.LookUp(1), Bookcase.Action.LookUp(2)))
    }
}
