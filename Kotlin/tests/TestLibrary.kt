package dev.runnel.tests

import dev.runnel.fixture.Library
import dev.runnel.fixture.LibraryError
import dev.runnel.fixture.LibraryErrorException
import kotlinx.coroutines.CancellationException
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.awaitCancellation
import kotlinx.coroutines.channels.Channel
import kotlinx.coroutines.flow.flow
import kotlinx.coroutines.withContext
import java.io.IOException

/** Its titles depend on the id: 1 succeeds, 2 to 4 throw, and any other waits for ever. */
class TestLibrary : Library {
    val events = Channel<String>(Channel.UNLIMITED)

    override suspend fun title(id: Long): String = when (id) {
        1L -> withContext(Dispatchers.Default) { "Walden 🌲" }
        2L -> throw LibraryErrorException(LibraryError.Missing(id))
        3L -> throw IOException("No disk")
        4L -> throw CancellationException("Gave up")
        else -> waitForEver()
    }

    override suspend fun save(title: String) = events.send("saved $title")

    override fun log(line: String) = if (line.isEmpty()) error("Blank") else events.trySend("logged $line").getOrThrow()

    override fun pages(first: Long) = flow {
        for (page in first..2) emit(page)
        if (first == 0L) throw IOException("Torn")
    }

    override val news = flow {
        emit("Open today")
        waitForEver()
    }

    private suspend fun waitForEver(): Nothing = try {
        events.send("waiting")
        awaitCancellation()
    } finally {
        events.trySend("cancelled")
    }
}
