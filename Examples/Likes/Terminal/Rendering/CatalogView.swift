import LikesLogic
import Observation
import Runnel
import RunnelResources
import RunnelStyles

/// The catalog's view. It knows only the view model, and holds an alert until it is answered.
@MainActor
@Observable
final class CatalogView {
  let model: CatalogModel
  private(set) var alert: (message: LocalizedText, completion: CatalogUI.Input)?
  @ObservationIgnored private var outputs: SubscriptionToken?

  init(model: CatalogModel) {
    self.model = model
    outputs = model.onOutput { [weak self] output in
      switch output {
      case .alert(let message, let completion): self?.alert = (message, completion)
      }
    }
  }

  var rows: [CatalogUI.Row] { model.sections.flatMap(\.rows) }

  /// Closes the alert, and returns the effects of its completion.
  func answer(agreeing: Bool) -> [EffectGroup] {
    guard let completion = alert.take()?.completion, agreeing else { return [] }
    return [model.send(completion)]
  }
}
