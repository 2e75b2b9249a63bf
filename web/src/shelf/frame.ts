import { type Component, getContext, setContext, type Snippet } from 'svelte';
import Dialog from '../ui/Dialog.svelte';

type Frame = Component<{ title: string; onclose: () => void; children: Snippet }>;

/** The forms of a passphrase open in this, in a part of the client that has its own look. */
export const provideFrame = (frame: Frame): Frame => setContext(Dialog, frame);
export const useFrame = (): Frame => getContext<Frame | undefined>(Dialog) ?? Dialog;
