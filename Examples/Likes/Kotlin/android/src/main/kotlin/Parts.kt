package dev.runnel.likes.android

import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.PaddingValues
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.padding
import androidx.compose.material3.AlertDialog
import androidx.compose.material3.CircularProgressIndicator
import androidx.compose.material3.ExperimentalMaterial3Api
import androidx.compose.material3.Scaffold
import androidx.compose.material3.Text
import androidx.compose.material3.TextButton
import androidx.compose.material3.TopAppBar
import androidx.compose.runtime.Composable
import androidx.compose.runtime.remember
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.platform.LocalContext
import androidx.compose.ui.res.colorResource
import androidx.compose.ui.res.stringResource
import androidx.compose.ui.unit.dp
import dev.runnel.AlertState
import dev.runnel.LocalizedText
import dev.runnel.android.AndroidResources
import dev.runnel.likes.LoadPhase

/** Resolves a text that came from Swift. */
@Composable
fun say(text: LocalizedText): String {
    val context = LocalContext.current
    return remember(context) { AndroidResources(context, R.array.runnel_resources) }.string(text)
}

@OptIn(ExperimentalMaterial3Api::class)
@Composable
fun Screen(title: String, onRefresh: () -> Unit, onBack: (() -> Unit)? = null, content: @Composable (PaddingValues) -> Unit) {
    Scaffold(
        topBar = {
            TopAppBar(
                title = { Text(title) },
                navigationIcon = { if (onBack != null) TextButton(onClick = onBack) { Text(stringResource(R.string.back)) } },
                actions = { TextButton(onClick = onRefresh) { Text(stringResource(R.string.refresh)) } },
            )
        },
        content = content,
    )
}

/** The end of a list: progress, or a failure and its retry button, and then [content]. */
@Composable
fun LoadStatus(phase: LoadPhase, onRetry: () -> Unit, content: @Composable () -> Unit = {}) {
    Column(Modifier.fillMaxWidth().padding(vertical = 16.dp), horizontalAlignment = Alignment.CenterHorizontally) {
        if (phase.isLoading) CircularProgressIndicator()
        phase.errorMessage?.let { Failure(it, onRetry) }
        content()
    }
}

@Composable
fun Failure(message: LocalizedText, onRetry: () -> Unit) {
    Row(Modifier.padding(horizontal = 16.dp), verticalAlignment = Alignment.CenterVertically) {
        Text(say(message), Modifier.weight(1f), color = colorResource(R.color.danger))
        TextButton(onClick = onRetry) { Text(stringResource(R.string.retry)) }
    }
}

/** Shows an alert. [onAnswer] gets the action of the button that was tapped, or `null` if there is none. */
@Composable
fun <A> Alert(alert: AlertState<A>, onAnswer: (A?) -> Unit) {
    val buttons = alert.buttons.ifEmpty { listOf(AlertState.Button<A>(LocalizedText.Entry("ok"))) }
    val (cancelling, others) = buttons.partition { it.role == AlertState.Role.CANCEL }

    AlertDialog(
        onDismissRequest = { onAnswer(null) },
        confirmButton = { for (button in others) AlertButton(button, onAnswer) },
        dismissButton = { for (button in cancelling) AlertButton(button, onAnswer) },
        title = { Text(say(alert.title)) },
        text = { alert.message?.let { Text(say(it)) } },
    )
}

@Composable
private fun <A> AlertButton(button: AlertState.Button<A>, onAnswer: (A?) -> Unit) {
    val color = if (button.role == AlertState.Role.DESTRUCTIVE) colorResource(R.color.danger) else Color.Unspecified
    TextButton(onClick = { onAnswer(button.action) }) { Text(say(button.label), color = color) }
}
