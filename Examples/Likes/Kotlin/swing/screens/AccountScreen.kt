package dev.runnel.likes.swing

import dev.runnel.likes.Account
import dev.runnel.likes.AccountStore
import kotlinx.coroutines.CoroutineScope
import java.awt.BorderLayout

fun CoroutineScope.accountScreen(store: AccountStore): Screen {
    val field = textField(say("name"), store.state, { it.text }, store::setText)
    val signIn = button(say("signIn")) { store.send(Account.Action.SignInTapped) }
    val user = label("")
    val signedOut = row(field, signIn).apply { add(note(field.name), BorderLayout.WEST) }
    val signedIn = row(user, button(say("signOut")) { store.send(Account.Action.SignOutTapped) })
    field.addActionListener { signIn.doClick() }
    observe(store.state) { state ->
        signIn.isEnabled = state.canSignIn
        user.text = say("signedInAs", state.userName.orEmpty())
        signedOut.isVisible = state.userName == null
        signedIn.isVisible = state.userName != null
    }
    return Screen(say("account"), scrolling(signedOut, signedIn))
}
