export interface Field {
  moves: string[];
}
