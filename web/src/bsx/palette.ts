export const palette = [
  { name: 'black', css: '#000000' },
  { name: 'blue', css: '#0000ff' },
  { name: 'forestgreen', css: '#228b22' },
  { name: 'skyblue', css: '#87ceeb' },
  { name: 'indianred', css: '#cd5c5c' },
  { name: 'hotpink', css: '#ff69b4' },
  { name: 'brown', css: '#a52a2a' },
  { name: 'lightgrey', css: '#d3d3d3' },
  { name: 'dimgrey', css: '#696969' },
  { name: 'deepskyblue', css: '#00bfff' },
  { name: 'green', css: '#00ff00' },
  { name: 'cyan', css: '#00ffff' },
  { name: 'tomato', css: '#ff6347' },
  { name: 'magenta', css: '#ff00ff' },
  { name: 'yellow', css: '#ffff00' },
  { name: 'white', css: '#ffffff' },
] as const;

export const black = 0;
export const lightgrey = 7;

export function paletteEntry(colour: number): (typeof palette)[number] {
  return palette[colour] ?? palette[black];
}
