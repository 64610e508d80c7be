package dev.runnel

import dev.runnel.wire.Codecs
import java.util.concurrent.CountDownLatch
import java.util.concurrent.TimeUnit

/**
 * Saves every store when the JVM exits normally.
 *
 * Swift can save only on the UI thread. If that thread is the one that called `exitProcess`, it is waiting for the hooks and will
 * run no task again. But the JVM calls each hook's [start] on the exiting thread, so the save is made there.
 */
internal class ExitHook(private val bridge: Bridge, private val uiThread: UiThread) : Thread("runnel-exit") {
    @Volatile
    private var isDone = false

    fun install() {
        // It throws if the JVM is exiting already.
        runCatching { Runtime.getRuntime().addShutdownHook(this) }
    }

    override fun start() {
        // When `main` returns, its native thread goes on under this name.
        val isMainReborn = currentThread().name == "DestroyJavaVM" && bridge.thread.name == "main"
        if (isMainReborn) bridge.thread = currentThread()
        if (bridge.isOnThread) save()
        super.start()
    }

    override fun run() {
        if (isDone || !bridge.thread.isAlive) return
        val (begun, ended) = List(2) { CountDownLatch(1) }
        val isPosted = runCatching {
            uiThread.post {
                begun.countDown()
                save()
                ended.countDown()
            }
        }.isSuccess
        // The UI thread may itself be waiting for the thread that is exiting.
        val isSaved = isPosted && begun.await(5, TimeUnit.SECONDS) && ended.await(60, TimeUnit.SECONDS)
        if (!isSaved) {
            System.err.println(
                "Runnel: The UI thread didn't answer as the JVM exited, so the last edits may not be saved.",
            )
        }
    }

    private fun save() {
        isDone = true
        // Swift saves as the app enters the background, and waits until it has. In the middle of a step, this is refused.
        runCatching {
            for (isInBackground in listOf(false, true)) {
                bridge.request(Request.BACKGROUND, 0) {
                    it.write(Codecs.boolean, isInBackground)
                }
            }
        }.onFailure { System.err.println("Runnel: The last edits weren't saved as the JVM exited. ${it.message}") }
    }
}
