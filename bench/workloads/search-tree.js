class TreeNode {
  constructor(key) {
    this.key = key;
    this.left = this.right = null;
  }
}

function insert(t, k) {
  if (t === null) return new TreeNode(k);
  if (k < t.key) {
    t.left = insert(t.left, k);
  } else {
    t.right = insert(t.right, k);
  }
  return t;
}

function height(t) {
  return t === null ? 0 : 1 + Math.max(height(t.left), height(t.right));
}

const n = Number(prompt());
let root = null;
for (let i = 0; i < n; i++) {
  root = insert(root, (i * 7919 + 13) % 10007);
}
console.log(height(root));
