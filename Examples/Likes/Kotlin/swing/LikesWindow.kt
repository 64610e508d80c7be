package dev.runnel.likes.swing

import dev.runnel.likes.LikesRoot
import dev.runnel.likes.LikesRootStore
import dev.runnel.swing.SwingThread
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.cancel
import kotlinx.coroutines.flow.map
import java.awt.BorderLayout
import javax.swing.JFrame

/** Every screen of the example, over one store. Disposing of the window closes the store. */
class LikesWindow(private val store: LikesRootStore) : JFrame(say("appName")) {
    private val scope = CoroutineScope(SwingThread.dispatcher)

    init {
        val toast = Toast(scope)
        add(scope.navigationStack(store))
        add(toast, BorderLayout.SOUTH)
        scope.present(store.state.map { if (it.rename == null) null else store.rename() }) { rename ->
            renameDialog(this@LikesWindow, rename, onClose = store::dismissRename)
        }
        scope.observe(store.outputs) { output ->
            when (output) {
                is LikesRoot.Output.Toast -> toast.display(say(output.value))
            }
        }
        setSize(480, 640)
        setLocationRelativeTo(null)
    }

    override fun dispose() {
        scope.cancel()
        store.close()
        super.dispose()
    }
}
