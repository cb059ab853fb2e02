import type { Download } from '@shared/ipc'
import type { MessageKey } from '@shared/locales/keys'
import { message, reasonsFor, type Message } from '@shared/message'
import { create } from 'zustand'
import { request } from './bridge'

interface Toast {
  tone: 'info' | 'warning' | 'error'
  messages: readonly Message[]
}

const BRIEFLY_MS = 4000

export const useToasts = create<{ toasts: readonly Toast[] }>(() => ({ toasts: [] }))

export const dismiss = (toast: Toast): void =>
  useToasts.setState(({ toasts }) => ({ toasts: toasts.filter((other) => other !== toast) }))

/** Warnings and errors stay until they are dismissed, and are not repeated. */
export function notify(tone: Toast['tone'], messages: readonly Message[]): void {
  if (messages.length === 0) return
  const toast = { tone, messages }
  const isOther = (shown: Toast) => shown.tone !== 'info' && JSON.stringify(shown) !== JSON.stringify(toast)
  useToasts.setState(({ toasts }) => ({ toasts: [...toasts.filter(isOther).slice(-2), toast] }))
  if (tone === 'info') setTimeout(() => dismiss(toast), BRIEFLY_MS)
}

/** Runs what the user asked for, and tells them why if it fails. */
export function attempt(action: () => unknown): void {
  void (async () => action())().catch((error: unknown) => notify('error', reasonsFor(error)))
}

/** Asks where to save, writes there and says so. */
export async function saveAndSay(download: Download, said: MessageKey = 'batch.saved'): Promise<void> {
  if (await request('saveBytes', download)) notify('info', [message(said)])
}
