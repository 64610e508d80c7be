package dev.runnel.likes.swing

import dev.runnel.Runnel
import dev.runnel.likes.LikesLogicServices
import dev.runnel.likes.LikesRootStore
import dev.runnel.swing.SwingThread
import kotlinx.coroutines.launch
import kotlinx.coroutines.runBlocking
import java.util.Locale
import java.util.concurrent.ConcurrentLinkedQueue
import kotlin.system.exitProcess

/** Runs each scenario in a window of its own, over the real Swift library. */
fun main() {
    val problems = ConcurrentLinkedQueue<Throwable>()
    Thread.setDefaultUncaughtExceptionHandler { _, error -> problems.add(error.also { it.printStackTrace() }) }
    ObservedQueue.install()
    var failed = 0
    try {
        runBlocking(SwingThread.dispatcher) {
            Runnel.start("LikesBridge", SwingThread)
            val faults = launch { Runnel.faults.collect { problems.add(AssertionError("Swift reported: $it")) } }
            for ((name, language, scenario) in scenarios) {
                resources = SwingResources(Locale.forLanguageTag(language))
                runCatching { runInWindow(scenario) }.onFailure(problems::add)
                println(if (problems.isEmpty()) "ok   $name" else "FAIL $name: ${problems.joinToString()}")
                if (problems.isNotEmpty()) failed++
                problems.clear()
            }
            faults.cancel()
        }
    } catch (error: Throwable) {
        // The event thread would keep the JVM running after an uncaught exception.
        error.printStackTrace()
        failed = scenarios.size
    }
    println("swing: ${scenarios.size - failed} passed, $failed failed")
    exitProcess(if (failed == 0) 0 else 1)
}

private suspend fun runInWindow(scenario: Scenario) {
    val repository = GatedRepository()
    val window = LikesWindow(LikesRootStore.open(LikesLogicServices(repository)))
    try {
        window.isVisible = true
        Driver(window).scenario(repository)
    } finally {
        window.dispose()
    }
}
