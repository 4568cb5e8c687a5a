medals = 메달
bronze = 동메달
silver = 은메달
gold = 금메달

toast = { $others ->
    [0] 메달: { $medal }
   *[other] 메달: { $medal } 외 { $others }개
}
toast-for = { $others ->
    [0] { $name }의 메달: { $medal }
   *[other] { $name }의 메달: { $medal } 외 { $others }개
}
toast-of-gift = 로비 새 장식: { $gift }
new-medals = 새 메달 { $count }개!
new-medals-of = { $name } +{ $count }

count = { $earned }/{ $all }
total = 메달 { $earned }/{ $all }개
new = 신규
earned = 획득!
earned-on = { $day } 획득
not-yet = 미획득
best-so-far = 최고 기록: { $best }
aim = 목표 { $aim }
next-gift = 메달 { $count }개를 더 모으면 로비에 { $gift } 등장!
every-gift = 덕분에 로비를 모두 꾸몄어요.
hint-next-game = 다음 게임

gift-lights = 꼬마전구
gift-palm = 야자나무
gift-cat = 고양이
gift-ivy = 담쟁이
gift-lava-lamp = 라바 램프
gift-flowers = 꽃 화분
gift-kitten = 아기냥이
gift-crown = 고양이 왕관
