package androidx.compose.foundation.lazy

import androidx.compose.foundation.layout.PaddingValues
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier

@DslMarker
annotation class LazyScopeMarker

@LazyScopeMarker
interface LazyItemScope

@LazyScopeMarker
interface LazyListScope {
    fun item(key: Any? = null, contentType: Any? = null, content: @Composable LazyItemScope.() -> Unit)
}

fun <T> LazyListScope.items(
    items: List<T>,
    key: ((item: T) -> Any)? = null,
    itemContent: @Composable LazyItemScope.(item: T) -> Unit,
) {}

@Composable
fun LazyColumn(modifier: Modifier = Modifier, contentPadding: PaddingValues = TODO(), content: LazyListScope.() -> Unit) {}
