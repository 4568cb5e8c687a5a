in-a-row = { $run ->
    [1] 한 번 성공
   *[other] { $run }연속 성공
}
how-to-earn = 별은 첫 시도에 성공해야 받아요.
best-run = 최고 기록: { $best }연속
best-mastered = 마스터! 최고 기록: { $best }연속

run-towards = { $needed ->
    [1] 한 번 성공하면 별 획득
   *[other] 별까지 연속 성공 { $run }/{ $needed }
}
run-mastered = 마스터! { $run }연속 성공
new-star = 별 획득!
mastered = 마스터!
try-again = 재도전
show-me = 시범
another = 다른 문제
lessons = 레슨 목록
what-next = 어떻게 할까요?
watch = 시범을 본 다음 직접 해 보세요.
well-done = 잘했어요!
well-done-again = 그거예요! 이제 새 문제예요.

bar-choose = 선택
bar-start = 시작
bar-do-it = 확인
bar-back = 뒤로
bar-choices = 메뉴
bar-my-turn = 내 차례
