package dev.runnel.tests

import dev.runnel.UndoState
import dev.runnel.fixture.Bookcase
import dev.runnel.fixture.BookcaseStore
import dev.runnel.fixture.FakeBookcaseStore

fun undoTests() {
    test("undoing and redoing change the state and the history's flow at once") {
        BookcaseStore.open().use { store ->
            val history = store.undoHistory
            val heard = listen(history.state)
            expect(heard.receive(), UndoState())
            history.undo()
            store.send(Bookcase.Action.Rename("Novels"))
            expect(history.state.value.run { canUndo to canRedo }, true to false)
            expect(heard.receive(), UndoState(undoName = "Rename"))
            history.undo()
            expect(store.state.value.label to history.state.value, "" to UndoState(redoName = "Rename"))
            expect(heard.receive(), UndoState(redoName = "Rename"))
            history.redo()
            expect(store.state.value.label to history.state.value, "Novels" to UndoState(undoName = "Rename"))
        }
    }

    test("each root has its own history, even if it inherits its services") {
        BookcaseStore.open().use { first ->
            first.send(Bookcase.Action.Rename("First"))
            for (other in listOf(BookcaseStore.open(), BookcaseStore.open(inheriting = first))) {
                expect(other.undoHistory.state.value, UndoState())
                other.send(Bookcase.Action.Rename("Other"))
                repeat(2) { other.undoHistory.undo() }
                expect(first.state.value.label to other.state.value.label, "First" to "")
                other.close()
            }
        }
    }

    test("a closed store's history is empty, and ignores calls") {
        val store = BookcaseStore.open()
        store.send(Bookcase.Action.Rename("Novels"))
        val heard = listen(store.undoHistory.state)
        expect(heard.receive().canUndo, true)
        store.close()
        expect(heard.receive(), UndoState())
        store.undoHistory.undo()
        expect(store.state.value.label, "Novels")
    }

    test("a fake's history counts its calls") {
        val history = FakeBookcaseStore(Bookcase(null, emptyList(), "", 0)).undoHistory
        repeat(2) { history.undo() }
        history.redo()
        expect(history.undoCount to history.redoCount, 2 to 1)
    }
}
