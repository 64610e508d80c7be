import Runnel
import RunnelStyles
import RunnelTesting
import Testing

@MainActor
final class AutosaveTests {
  let disk = Reply<String, Void>()
  let test = TestStore(Screen(), exhaustive: false)

  func write(_ text: String, _ policy: EffectPolicy = .queue(after: .seconds(2))) async {
    await test.send(
      Script { [disk] in $1.run(id: "save", policy: policy) { _ in try await disk(text) } })
  }

  @Test func onlyTheNewestWaitingWriteRunsAndOnlyAfterItsOwnPause() async {
    await write("a")
    await test.advance(by: .seconds(1))
    await write("b")
    await test.advance(by: .milliseconds(1999))
    #expect(disk.pending == [])
    await test.advance(by: .milliseconds(1))
    #expect(disk.pending == ["b"])
    await disk.answer(with: ())
    await test.finish()
  }

  @Test func aWriteThatHasBegunIsNeitherReplacedNorOvertaken() async {
    for text in ["a", "b", "c"] {
      await write(text)
      await test.advance(by: .seconds(2))
    }
    #expect(disk.pending == ["a"])
    await disk.answer(with: ())
    #expect(disk.pending == ["c"])
    await disk.answer(with: ())
    await test.finish()
  }

  @Test func aPlainWriteEndsThePauseAndIsNeverReplaced() async {
    await write("a")
    await write("b", .queue)
    await write("c")
    await test.stop()
    for text in ["a", "b", "c"] {
      #expect(disk.pending == [text])
      await disk.answer(with: ())
    }
    await test.finish()
  }

  @Test func cancellingItsIdDropsAWaitingWrite() async {
    await write("a")
    await test.send(Script { $1.cancel(id: "save") })
    await test.stop()
    #expect(disk.pending == [])
    await test.finish()
  }

  @Test func aDebouncedEffectWhoseSendClosesItsFeatureBeginsAtOnce() async {
    let test = TestStore(Screen(screens: [Screen()]), exhaustive: false)
    await test.child(\.screens, id: 0).send(
      Script { [disk] screen, context in
        context.run(id: "save", policy: .debounce(.seconds(1))) { _ in try await disk("a") }
        screen.id = 1
      })
    #expect(disk.pending == ["a"])
    await disk.answer(with: ())
    await test.finish()
  }

  @Test func anExhaustiveTestFailsWhileAWriteOfAStoppedFeatureIsRunning() async {
    test.isExhaustive = true
    await write("a")
    await test.stop()
    await withKnownIssue {
      await test.finish()
    } matching: {
      $0.comments.contains { $0.rawValue.contains("Writes outlive their features.") }
    }
  }

  @Test func aReactorsWriteOutlivesItAndItsMutationIsDropped() async {
    struct Note: Reactor {
      var isSaved = false

      func mutate(_ disk: Reply<String, Void>, _ context: ReactorContext<Self>) {
        context.run(id: "save", policy: .queue(after: .seconds(2))) { store in
          try await disk("a")
          store.apply(true)
        }
      }
      mutating func reduce(_ isSaved: Bool) { self.isSaved = isSaved }
    }
    let test = TestStore(Note())
    await test.send(disk)
    await test.stop()
    await disk.answer("a", with: ())
    #expect(!test.currentState.isSaved)
    await test.finish()
  }
}
