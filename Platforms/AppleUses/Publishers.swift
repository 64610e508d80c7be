import Combine
import Runnel
import RunnelUI

@MainActor
func subscribe(to store: Store<SignUp>) -> [AnyCancellable] {
  // snippet: combine
  let names = FeaturePublisher(store, \.name).sink { print($0) }
  let outputs = FeaturePublisher(outputsOf: store).sink { print($0) }
  // end snippet
  return [names, outputs]
}
