package dev.runnel.tests

import dev.runnel.fixture.BridgeFixtureServices
import dev.runnel.fixture.Library
import dev.runnel.fixture.Note
import dev.runnel.fixture.NoteStore
import dev.runnel.fixture.Notebook
import dev.runnel.fixture.NotebookStore
import dev.runnel.fixture.Visitor
import dev.runnel.fixture.VisitorStore
import kotlinx.coroutines.CoroutineStart
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.async
import kotlinx.coroutines.channels.Channel
import kotlinx.coroutines.launch
import kotlinx.coroutines.withContext

/** Each save waits until the test lets it end. */
class SlowLibrary : Library by TestLibrary() {
    val begun = Channel<String>(Channel.UNLIMITED)
    val permits = Channel<Unit>(Channel.UNLIMITED)
    val saved = mutableListOf<String>()

    override suspend fun save(title: String) {
        begun.send(title)
        permits.receive()
        saved += title
    }
}

/** Returns once the work that was waiting for Swift's main actor has run, and what that led to at once. */
suspend fun letSwiftRun() = VisitorStore.open().use { probe -> repeat(3) { probe.sendAndWait(Visitor.Action.SleepThenSet("")) } }

fun writeTests() {
    test("finishing writes begins the newest one that is waiting out its pause, from any thread") {
        val library = SlowLibrary().apply { permits.send(Unit) }
        NotebookStore.open(BridgeFixtureServices(library)).use { book ->
            for (text in listOf("a", "ab")) book.cover().send(Note.Action.Type(text))
            withContext(Dispatchers.Default) { book.finishWrites() }
            expect(library.saved, listOf("ab"))
        }
    }

    test("a write calls its service after the root is closed, any of its stores can wait for it, and nothing is left") {
        letSwiftRun()
        val before = heldObjects()
        val library = SlowLibrary()
        val book = NotebookStore.open(BridgeFixtureServices(library))
        book.send(Notebook.Action.Edit(Note.create("")))
        val editor = checkNotNull(book.editor()).apply { send(Note.Action.Type("last")) }
        book.close()
        val waits = listOf(book, editor, book.cover()).map { store ->
            async(start = CoroutineStart.UNDISPATCHED) {
                store.finishWrites()
                library.saved.toList()
            }
        }
        expect(library.begun.receive(), "last")
        letSwiftRun()
        library.permits.send(Unit)
        expect(waits.map { it.await() }, List(3) { listOf("last") })
        book.finishWrites()
        letSwiftRun()
        check(heldObjects().zip(before).all { (now, then) -> now <= then }) { "${heldObjects()} after $before" }
    }

    test("cancelling a wait doesn't cancel a write") {
        val library = SlowLibrary()
        NoteStore.open("", BridgeFixtureServices(library)).use { note ->
            val sender = launch(start = CoroutineStart.UNDISPATCHED) { note.sendAndWait(Note.Action.Type("kept")) }
            val finisher = launch { note.finishWrites() }
            expect(library.begun.receive(), "kept")
            for (job in listOf(sender, finisher)) job.cancel()
            letSwiftRun()
            library.permits.send(Unit)
            note.finishWrites()
            expect(library.saved, listOf("kept"))
        }
    }
}
