package dev.runnel.tests

import dev.runnel.Request
import dev.runnel.Runnel
import dev.runnel.UiThread
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.CoroutineStart
import kotlinx.coroutines.asCoroutineDispatcher
import kotlinx.coroutines.cancelChildren
import kotlinx.coroutines.channels.Channel
import kotlinx.coroutines.flow.Flow
import kotlinx.coroutines.launch
import kotlinx.coroutines.runBlocking
import kotlinx.coroutines.withTimeout
import java.util.concurrent.Executors
import kotlin.time.Duration.Companion.minutes

/** A UI thread with no UI. */
object TestThread : UiThread {
    private val executor = Executors.newSingleThreadExecutor { Thread(it, "ui").apply { isDaemon = true } }
    val dispatcher = executor.asCoroutineDispatcher()

    override val isCurrent get() = Thread.currentThread().name.substringBefore(" ") == "ui"

    override fun post(task: Runnable) = executor.execute(task)
}

var passed = 0
var failed = 0

/** Runs a test on the UI thread. The time limit only turns a hang into a failure. */
fun test(name: String, body: suspend CoroutineScope.() -> Unit) {
    val outcome = runCatching {
        runBlocking(TestThread.dispatcher) {
            withTimeout(2.minutes) {
                body()
                coroutineContext.cancelChildren()
            }
        }
    }
    println("${if (outcome.isSuccess) "ok    " else "FAILED"} $name")
    outcome.onSuccess { passed++ }.onFailure { failed++ }.exceptionOrNull()?.printStackTrace(System.out)
}

fun <T> expect(actual: T, expected: T) = check(actual == expected) { "Expected $expected, but got $actual" }

inline fun <reified T : Throwable> expectThrows(saying: String, body: () -> Unit) {
    val error = runCatching(body).exceptionOrNull()
    check(error is T && saying in error.message.orEmpty()) { "Expected ${T::class.simpleName} saying '$saying', but got $error" }
}

/** Starts to collect a flow at once, so that a test can wait for each value. */
fun <T> CoroutineScope.listen(flow: Flow<T>): Channel<T> = Channel<T>(Channel.UNLIMITED).also { channel ->
    launch(start = CoroutineStart.UNDISPATCHED) { flow.collect(channel::send) }
}

/** The stores, waits, services and calls that Swift and Kotlin hold for each other. */
fun heldObjects(): List<Int> = with(Runnel.bridge) {
    listOf(
        request(Request.COUNT, 0, {}) { it.tag() },
        stores.size + waits.size + asks.size + problemListeners.size + services.count,
    )
}
