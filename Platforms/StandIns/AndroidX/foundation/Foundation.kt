package androidx.compose.foundation

import androidx.compose.runtime.Composable
import androidx.compose.runtime.ReadOnlyComposable
import androidx.compose.ui.Modifier

fun Modifier.clickable(enabled: Boolean = true, onClick: () -> Unit): Modifier = TODO()

@Composable
@ReadOnlyComposable
fun isSystemInDarkTheme(): Boolean = TODO()
