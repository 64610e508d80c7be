import Runnel
import RunnelTesting
import Testing

@MainActor
@Suite(.catchesFailures)
struct DeepDiffTests {
  enum Nesting: CaseIterable {
    case array, growingArray, list, growingList, stack, dictionary, set, optional
  }

  private final class Tally {
    var comparisons = 0
  }

  private indirect enum Quote: Equatable {
    case of(Comment)
  }

  /// Its `==` compares only ids, and counts its calls.
  private struct Comment: Identifiable, Hashable {
    let tally: Tally
    var id: Int
    var likes = 0
    var array: [Comment] = []
    var list: IdentifiedList<Comment> = []
    var stack: RouteStack<Comment> = []
    var dictionary: [Int: Comment] = [:]
    var set: Set<Comment> = []
    var optional: Quote?

    static func == (left: Self, right: Self) -> Bool {
      left.tally.comparisons += 1
      return left.id == right.id
    }

    func hash(into hasher: inout Hasher) { hasher.combine(id) }
  }

  private struct Thread: Feature {
    var top: Comment

    mutating func update(_ edited: Comment, _ context: Context) { top = edited }
  }

  private let tally = Tally()
  private let depth = 10

  /// A chain of replies, whose last has the likes.
  private func thread(_ nesting: Nesting, likes: Int) -> Comment {
    let extra = Array(repeating: Comment(tally: tally, id: -1), count: likes)
    return (1...depth).reduce(Comment(tally: tally, id: 0, likes: likes)) { reply, id in
      var comment = Comment(tally: tally, id: id)
      switch nesting {
      case .array: comment.array = [reply]
      case .growingArray: comment.array = [reply] + extra
      case .list: comment.list = [reply]
      case .growingList: comment.list = IdentifiedList([reply] + extra)
      case .stack: comment.stack = [reply]
      case .dictionary: comment.dictionary = [0: reply]
      case .set: comment.set = [reply]
      case .optional: comment.optional = .of(reply)
      }
      return comment
    }
  }

  @Test(arguments: Nesting.allCases)
  func assertingADeepChangeComparesEachLevelAFewTimes(nesting: Nesting) async {
    let test = TestStore(Thread(top: thread(nesting, likes: 0)))
    await test.send(thread(nesting, likes: 1)) { $0.top = thread(nesting, likes: 1) }
    await test.finish()
    #expect((depth...40 * depth).contains(tally.comparisons))
  }

  @Test(arguments: Nesting.allCases)
  func aDeepChangeThatIsNotAssertedIsFoundAsCheaply(nesting: Nesting) async {
    let found = await failures {
      await TestStore(Thread(top: thread(nesting, likes: 0))).send(thread(nesting, likes: 1))
    }
    #expect(found.count == 1 && found[0].text.contains(".likes: expected 0, got 1"))
    #expect(tally.comparisons <= 40 * depth)
  }
}
