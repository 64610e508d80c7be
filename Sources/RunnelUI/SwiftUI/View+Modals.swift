#if canImport(SwiftUI)
  import Runnel
  import SwiftUI

  extension View {
    /// Shows an optional child in a sheet.
    ///
    /// ```swift
    /// .sheet(store, child: \.editor) { EditorView(store: $0) }
    /// ```
    ///
    /// Swiping the sheet away removes the child in a step. `onDismiss` is called once the sheet has left
    /// the screen, here and in the other modifiers.
    public func sheet<F, C: Feature>(
      _ store: Store<F>, child place: WritableKeyPath<F, C?>,
      onDismiss: (() -> Void)? = nil,
      @ViewBuilder content: @escaping (Store<C>) -> some View
    ) -> some View {
      sheet(store, item: place, onDismiss: onDismiss) { content($0.store(for: $0.route)) }
    }

    /// Shows an optional route in a sheet, if `isShown` accepts it.
    ///
    /// Several modifiers can share one enum, each showing some of its cases, and one `switch`:
    ///
    /// ```swift
    /// .sheet(store, item: \.modal, when: { !$0.isFullScreen }) { ModalView(entry: $0) }
    /// .fullScreenCover(store, item: \.modal, when: \.isFullScreen) { ModalView(entry: $0) }
    /// ```
    ///
    /// `isShown` should go by the case. It isn't asked again when a child's state changes.
    public func sheet<F, Route>(
      _ store: Store<F>, item place: WritableKeyPath<F, Route?>,
      when isShown: @escaping (Route) -> Bool = { _ in true },
      onDismiss: (() -> Void)? = nil,
      @ViewBuilder content: @escaping (RouteEntry<Route>) -> some View
    ) -> some View {
      modifier(
        ModalModifier(
          .sheet, store, place, when: isShown, onDismiss: onDismiss, destination: content))
    }

    #if !os(tvOS) && !os(watchOS)
      /// Shows an optional child in a popover that points at this view.
      public func popover<F, C: Feature>(
        _ store: Store<F>, child place: WritableKeyPath<F, C?>,
        onDismiss: (() -> Void)? = nil,
        @ViewBuilder content: @escaping (Store<C>) -> some View
      ) -> some View {
        popover(store, item: place, onDismiss: onDismiss) { content($0.store(for: $0.route)) }
      }

      /// Shows an optional route in a popover that points at this view, if `isShown` accepts it.
      public func popover<F, Route>(
        _ store: Store<F>, item place: WritableKeyPath<F, Route?>,
        when isShown: @escaping (Route) -> Bool = { _ in true },
        onDismiss: (() -> Void)? = nil,
        @ViewBuilder content: @escaping (RouteEntry<Route>) -> some View
      ) -> some View {
        modifier(
          ModalModifier(
            .popover, store, place, when: isShown, onDismiss: onDismiss, destination: content))
      }
    #endif

    #if !os(macOS)
      /// Shows an optional child in a full-screen cover.
      public func fullScreenCover<F, C: Feature>(
        _ store: Store<F>, child place: WritableKeyPath<F, C?>,
        onDismiss: (() -> Void)? = nil,
        @ViewBuilder content: @escaping (Store<C>) -> some View
      ) -> some View {
        fullScreenCover(store, item: place, onDismiss: onDismiss) {
          content($0.store(for: $0.route))
        }
      }

      /// Shows an optional route in a full-screen cover, if `isShown` accepts it.
      public func fullScreenCover<F, Route>(
        _ store: Store<F>, item place: WritableKeyPath<F, Route?>,
        when isShown: @escaping (Route) -> Bool = { _ in true },
        onDismiss: (() -> Void)? = nil,
        @ViewBuilder content: @escaping (RouteEntry<Route>) -> some View
      ) -> some View {
        modifier(
          ModalModifier(
            .cover, store, place, when: isShown, onDismiss: onDismiss, destination: content))
      }
    #endif
  }
#endif
