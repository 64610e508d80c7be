package dev.runnel.likes.android

import android.os.Bundle
import android.widget.Toast
import androidx.activity.ComponentActivity
import androidx.activity.compose.setContent
import androidx.activity.enableEdgeToEdge
import androidx.activity.viewModels
import androidx.lifecycle.Lifecycle
import androidx.lifecycle.SavedStateHandle
import androidx.lifecycle.lifecycleScope
import androidx.lifecycle.repeatOnLifecycle
import dev.runnel.android.AndroidResources
import dev.runnel.android.StoreViewModel
import dev.runnel.android.restore
import dev.runnel.likes.LikesLogicServices
import dev.runnel.likes.LikesRoot
import dev.runnel.likes.LikesRootStore
import dev.runnel.likes.SampleRepository
import kotlinx.coroutines.launch

class LikesViewModel(saved: SavedStateHandle) :
    StoreViewModel<LikesRootStore>(saved.restore { LikesRootStore.open(LikesLogicServices(SampleRepository()), it) })

class LikesActivity : ComponentActivity() {
    private val model: LikesViewModel by viewModels()
    private val shared by lazy { AndroidResources(this, R.array.runnel_resources) }

    override fun onCreate(savedInstanceState: Bundle?) {
        super.onCreate(savedInstanceState)
        enableEdgeToEdge()
        val store = model.store
        setContent { LikesApp(store) }
        // Outputs wait while nothing collects them, so a toast from mid-rotation is shown by the next activity.
        lifecycleScope.launch {
            repeatOnLifecycle(Lifecycle.State.STARTED) { store.outputs.collect { show(it) } }
        }
    }

    private fun show(output: LikesRoot.Output) = when (output) {
        is LikesRoot.Output.Toast -> Toast.makeText(this, shared.string(output.value), Toast.LENGTH_SHORT).show()
    }
}
