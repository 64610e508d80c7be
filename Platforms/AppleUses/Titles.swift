import RunnelResources
import RunnelUI
import SwiftUI

/// In a literal, this warns unless the literal is a `LocalizedStringKey`. A warning fails the check.
private struct KeyOnly {}

extension LocalizedStringKey.StringInterpolation {
  fileprivate mutating func appendInterpolation(_ value: KeyOnly) {}
}

extension DefaultStringInterpolation {
  @available(*, deprecated, message: "SwiftUI would no longer translate this literal.")
  fileprivate mutating func appendInterpolation(_ value: KeyOnly) {}
}

struct Titles: View {
  let name: String?
  let image: NamedImage
  @Binding var text: String
  @Binding var isOn: Bool

  var body: some View {
    Form {
      Button(.clear) {}
      Button(.clear, role: .destructive) {}
      Button(.clear, systemImage: "trash") {}
      Label(.name, systemImage: "person")
      Label(.name, image: image)
    }
    .navigationTitle(.name)

    Form {
      Button("\(KeyOnly())") {}
      Button("\(KeyOnly())", role: .cancel) {}
      Button("\(KeyOnly())", systemImage: "trash") {}
      Button(isOn ? "\(KeyOnly())" : "Off") {}
      Label("\(KeyOnly())", systemImage: "person")
      Label("\(KeyOnly())", image: "person")
      TextField("\(KeyOnly())", text: $text)
      SecureField("\(KeyOnly())", text: $text)
      Toggle("\(KeyOnly())", isOn: $isOn)
    }
    .navigationTitle("\(KeyOnly())")

    Form {
      Button("Plain") {}
      Button(name ?? "Plain") {}
      Button(String(.clear)) {}
      Label("Plain", systemImage: "person")
      Label(text, image: "person")
      TextField("", text: $text)
      Toggle("Plain" + text, isOn: $isOn)
    }
    .navigationTitle("Plain")
    .navigationTitle(Text(.name))
  }
}
